#pragma once

namespace mircause {

/// The largest inputs that are accepted. docs/limits.md gives the reasons.
struct Limits {
  /// miRNAs, diseases or drugs in one study, each.
  int names = 10'000;
  /// miRNAs x diseases, or drugs x diseases.
  int pairs = 25'000'000;
  /// Rows of one table.
  int rows = 5'000'000;
  /// Cells of one table.
  int cells = 40'000'000;
  /// Bytes of one file, once unpacked.
  int fileBytes = 512 * 1024 * 1024;
  /// Bytes of all files in a project.
  int projectBytes = 1024 * 1024 * 1024;
  /// Archives inside archives.
  int archiveDepth = 3;
  /// Letters of one sequence.
  int sequenceLength = 10'000;
  /// miRNA views in one study.
  int views = 32;
};

inline constexpr Limits limits;

}  // namespace mircause
