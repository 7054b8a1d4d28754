#include "base/words.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace mircause {

std::string joined(const Names& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) text.append(&item == items.data() ? "" : separator).append(item);
  return text;
}

std::string numberText(double number) {
  if (number == std::round(number) && std::abs(number) < 1e15) return std::to_string(std::llround(number));
  std::array<char, 32> digits;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace mircause
