#pragma once

namespace mircause {

/// An option's valid range, and the words that explain it in the command's help and in the page.
/// Its name, type and default are those of the field that `path` leads to.
struct OptionRule {
  const char* path;
  const char* label;
  const char* help;
  /// For numbers.
  double least = 0;
  double most = 0;
};

}  // namespace mircause
