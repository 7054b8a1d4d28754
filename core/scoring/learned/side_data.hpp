#pragma once

#include <map>

#include "study/study.hpp"

namespace mircause {

/// What names and reference files say about each miRNA. Every list has one entry per miRNA.
struct MirnaTraits {
  /// Numbers on a log scale, with NaN for no data. Those that come from a view's file have the view's name.
  std::map<std::string, std::vector<float>> measures;
  /// The other miRNAs that are related to each, by kind of relation.
  std::map<std::string, std::vector<std::vector<int>>> relatives;
};

/// All that the learned model reads besides the evidence. Any part may be empty. None may derive from causal links,
/// as the Gaussian kernel does: a pair's features would then give its own link away.
struct SideData {
  /// miRNA similarities or 0/1 networks, under any names. NaN means no data.
  std::map<std::string, MatrixF> views;
  /// Disease similarity. NaN means no data.
  MatrixF diseases;
  MirnaTraits traits;
};

/// The measures "targets", "tfs", "expression" and "loci", and the relations "twins" (other loci of the same
/// miRNA), "family" and "cluster" (within 10 kb on one strand), as far as the study has them. It reads no evidence.
MirnaTraits mirnaTraits(const Study& study);

}  // namespace mircause
