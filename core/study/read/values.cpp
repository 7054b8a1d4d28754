#include "study/read/values.hpp"

#include <cmath>
#include <limits>

#include "study/layout/roles.hpp"

namespace mircause {
namespace {

/// The mark that the table's numbers show. Without a comma among them it does not matter.
DecimalMark markOf(const Input& input, int first, int end) {
  const Document& document = input.document;
  Cells cells;
  bool commas = false;
  for (const Text sign : {",", "."}) {
    for (int line = input.layout.firstRow; line < document.lines(); ++line) {
      if (!contains(document.line(line), sign)) continue;
      document.split(line, cells);
      for (int column = first; column < std::min<int>(end, std::ssize(cells)); ++column) {
        if (!contains(cells[column], sign)) continue;
        commas = true;
        if (const DecimalMark mark = markShownBy(cells[column]); mark != DecimalMark::unknown) return mark;
      }
    }
    if (!commas) break;
  }
  return DecimalMark::unknown;
}

/// Squares and sums of numbers up to this stay finite, also in single precision.
constexpr double largestValue = 1e15;

}  // namespace

ValueReader::ValueReader(const Input& input, int first, int end)
    : input_(input),
      mark_(markOf(input, first, end)),
      bits_(!holdsValues(input.role())),
      highest_(bits_ || input.role() == Role::pathways ? 1 : largestValue),
      lowest_(input.role() == Role::expression || input.role() == Role::scores ? -largestValue : 0) {}

double ValueReader::read(Text cell, int line, int column) const {
  const auto value = cell.empty() ? std::nullopt : readNumber(cell, mark_);
  // Adding zero turns -0 into 0.
  if (value && *value >= lowest_ && *value <= highest_ && (!bits_ || *value == 0 || *value == 1)) return *value + 0.0;
  if (isMissing(cell)) return std::numeric_limits<double>::quiet_NaN();
  refuse(cell, line, column);
}

void ValueReader::refuse(Text cell, int line, int column) const {
  const auto value = readNumber(cell, mark_);
  Text cause = " is negative, which a similarity cannot be.";
  if (!value) {
    cause =
        readNumber(cell, DecimalMark::point)
            ? " could have a decimal comma or a thousands separator. Write it with a decimal point, or with neither."
            : " is not a number. Leave the cell empty, or write NA, where there is no data.";
  } else if (bits_) {
    cause = " should be 0 or 1.";
  } else if (input_.role() == Role::pathways) {
    cause = " is not a p-value from 0 to 1.";
  } else if (std::abs(*value) > highest_) {
    cause = std::isinf(*value) ? " is infinite." : " is too large.";
  }
  input_.fail(line, column, sentence(quote(cell), cause));
}

}  // namespace mircause
