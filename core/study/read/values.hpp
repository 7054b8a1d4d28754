#pragma once

#include "study/read/input.hpp"
#include "study/text/numbers.hpp"

namespace mircause {

/// Reads the numbers of one table, which share a decimal mark and a range.
class ValueReader {
 public:
  /// The numbers are in the columns from `first` up to `end`.
  ValueReader(const Input& input, int first, int end);

  /// NaN for no data. Refuses by cell what is no number, or none that suits the input's role.
  [[nodiscard]] double read(Text cell, int line, int column) const;

 private:
  [[noreturn]] void refuse(Text cell, int line, int column) const;

  const Input& input_;
  DecimalMark mark_;
  bool bits_;
  double highest_;
  double lowest_;
};

}  // namespace mircause
