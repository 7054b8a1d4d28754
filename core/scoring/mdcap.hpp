#pragma once

#include "base/matrix.hpp"

namespace mircause {

struct MdcapOptions {
  /// The share of a score that comes from neighbours and not from the known links. From 0 up to, but not, 1.
  double propagation = 0.5;
  /// The weight of the miRNA side, from 0 to 1. The disease side has the rest.
  double mirnaWeight = 0.6;
};

/// Both are miRNA x disease and already weighted: the score is their sum.
struct MdcapScores {
  MatrixF mirnaSide;
  MatrixF diseaseSide;
};

/// MDCAP (Gao et al. 2019): label propagation over a miRNA network and a disease network that both favour hubs.
/// `links` is miRNA x disease. `diseaseSimilarity` may be empty or hold NaN; a disease is always fully like itself.
/// The propagation is solved exactly, not iterated. O(miRNAs^3 + diseases^3).
MdcapScores mdcapScores(const Mask& links, const Matrix& diseaseSimilarity, const MdcapOptions& options = {});

}  // namespace mircause
