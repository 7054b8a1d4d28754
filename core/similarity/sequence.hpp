#pragma once

#include "study/study.hpp"

namespace mircause {

/// The seed is bases 2 to 8 of a mature form.
enum class SequencePart { precursor, mature, seed };
constexpr auto enumNames(SequencePart) { return std::array{"precursor", "mature", "seed"}; }

/// Eq. 1 on one part of the miRNAs' sequences. Names with several loci or mature forms take their best-matching pair.
/// A miRNA without that part gets NaN. Each distinct sequence is compared once.
Matrix sequenceSimilarity(const std::vector<Sequences>& sequences, SequencePart part);

struct SequenceWeights {
  double precursor = 0.8;
  double mature = 0.15;
  double seed = 0.05;
};

/// The weighted mean of the parts that each pair has; NaN if it has none with a positive weight.
Matrix combineSequenceParts(const Matrix& precursor, const Matrix& mature, const Matrix& seed,
                            const SequenceWeights& weights);

}  // namespace mircause
