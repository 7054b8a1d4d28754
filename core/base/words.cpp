#include "base/words.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace mircause {
namespace {

template <class Number>
void appendShortest(std::string& text, Number number) {
  std::array<char, 32> digits;
  text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

}  // namespace

std::string joined(const Names& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) text.append(&item == items.data() ? "" : separator).append(item);
  return text;
}

void appendNumber(std::string& text, double number) { appendShortest(text, number); }
void appendNumber(std::string& text, float number) { appendShortest(text, number); }

std::string numberText(double number) {
  if (number == std::round(number) && std::abs(number) < 1e15) return std::to_string(std::llround(number));
  std::string text;
  appendNumber(text, number);
  return text;
}

}  // namespace mircause
