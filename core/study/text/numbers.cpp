#include "study/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace mircause {
namespace {

std::optional<double> plainNumber(Text text) {
  double value = 0;
  const auto [end, problem] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  // Out of range still gives zero or infinity, which is what a p-value of 1e-400 should be.
  if (problem == std::errc::invalid_argument || end != text.data() + text.size() || std::isnan(value)) return {};
  return value;
}

/// Whether `digits` is a whole number in groups of three, such as 12,345,678.
bool isGrouped(Text digits, char separator) {
  const std::size_t first = digits.find(separator);
  if (first > 3 || digits.starts_with('0') || !allDigits(digits.substr(0, first))) return false;
  for (digits.remove_prefix(first); !digits.empty(); digits.remove_prefix(4)) {
    if (digits.size() < 4 || digits[0] != separator || !allDigits(digits.substr(1, 3))) return false;
  }
  return true;
}

/// A number without its sign and percent sign.
struct Digits {
  Text text;
  bool negative = false;
  bool percent = false;
};

Digits digitsOf(Text cell) {
  skipPrefix(cell, "'");
  const bool negative = skipPrefix(cell, "-") || skipPrefix(cell, "−") || skipPrefix(cell, "–");
  if (!negative) skipPrefix(cell, "+");
  const bool percent = skipSuffix(cell, "%");
  return {trim(cell), negative, percent};
}

std::optional<double> withMark(Text digits, char mark) {
  const std::size_t end = std::min(digits.find(mark), digits.size());
  std::string plain(digits.substr(0, end));
  for (const char separator : {mark == '.' ? ',' : '.', ' ', '\''}) {
    if (isGrouped(plain, separator)) std::erase(plain, separator);
  }
  if (mark == ',' && contains(plain, ".")) return {};
  if (end < digits.size()) plain += sentence(".", digits.substr(end + 1));
  return plain.starts_with('-') ? std::nullopt : plainNumber(plain);
}

}  // namespace

bool isMissing(Text cell) {
  if (cell.empty()) return true;
  return cell.size() <= 4 && !isDigit(cell[0]) && isOneOf(fold(cell), "na nan n/a #n/a <na> n.a. null none - -- .");
}

std::optional<bool> readFlag(Text cell) {
  if (cell.size() > 12) return {};
  std::string word = fold(cell);
  if (const auto number = wholeNumber(word)) return *number <= 1 ? std::optional(*number == 1) : std::nullopt;
  std::erase_if(word, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  if (isOneOf(word, "yes y true t causal causative")) return true;
  if (isOneOf(word, "no n false f noncausal notcausal associated")) return false;
  return {};
}

DecimalMark markShownBy(Text cell) {
  const Text digits = digitsOf(cell).text;
  const bool point = withMark(digits, '.').has_value();
  const bool comma = withMark(digits, ',').has_value();
  if (point == comma) return DecimalMark::unknown;
  return point ? DecimalMark::point : DecimalMark::comma;
}

std::optional<double> readNumber(Text cell, DecimalMark mark) {
  if (mark != DecimalMark::comma) {
    if (const auto value = plainNumber(cell)) return value;
  }
  if (!hasDigit(cell)) {
    const auto flag = cell.size() > 1 ? readFlag(cell) : std::nullopt;
    return flag ? std::optional<double>(*flag) : plainNumber(cell);
  }
  const Digits digits = digitsOf(cell);
  const auto point = withMark(digits.text, '.');
  const auto comma = withMark(digits.text, ',');
  if (point && comma && mark == DecimalMark::unknown && contains(cell, ",")) return {};
  auto value = comma && (!point || mark == DecimalMark::comma) ? comma : point;
  if (value && digits.percent) {
    // By moving the exponent, so that 95% is the same double as 0.95.
    const auto exact = withMark(sentence(digits.text, "e-2"), value == point ? '.' : ',');
    value = exact ? exact : *value / 100;
  }
  return value && digits.negative ? -*value : value;
}

std::optional<int> readId(Text cell) {
  if (const auto number = wholeNumber(cell)) return number;
  std::string digits(cell.substr(0, cell.find_first_of("eE")));
  const bool exponent = digits.size() < cell.size();
  const bool grouped =
      isGrouped(digits, ',') || isGrouped(digits, '.') || isGrouped(digits, ' ') || isGrouped(digits, '\'');
  std::erase_if(digits, [](char letter) { return !isDigit(letter); });
  if (!exponent) return grouped ? wholeNumber(digits) : std::nullopt;
  const double value = readNumber(cell, DecimalMark::unknown).value_or(0);
  if (value < 1 || value >= 1e9 || value != std::floor(value)) return {};
  const auto number = static_cast<int>(value);
  return digits.size() >= std::to_string(number).size() ? std::optional(number) : std::nullopt;
}

bool looksLikeDate(Text cell) {
  if (cell.size() < 4 || cell.size() > 24 || cell.find_first_of("-/. ") == Text::npos) return false;
  const std::string text = fold(cell);
  const Cells parts = pieces(text, "-/. :");
  const auto numbers = std::ranges::count_if(parts, allDigits);
  const auto months = std::ranges::count_if(parts, [](Text part) {
    return isOneOf(part, "jan feb mar march mrz apr may jun jul aug sep sept oct okt nov dec dez");
  });
  return numbers + months == std::ssize(parts) && (months == 1 ? numbers > 0 : numbers >= 3);
}

}  // namespace mircause
