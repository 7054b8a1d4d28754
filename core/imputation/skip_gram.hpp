#pragma once

#include "base/matrix.hpp"
#include "base/random.hpp"
#include "imputation/node2vec_options.hpp"

namespace mircause {

/// Embeds nodes 0 .. nodes - 1, one per row, from `walks` (one per row), by skip-gram with negative sampling
/// (Mikolov et al. 2013). Initial values, subsampling, the shrinking window and the noise distribution are gensim's.
///
/// One departure, after Ji et al. 2016: the pairs among five consecutive nodes of a walk are trained in one step and
/// share their noise nodes. Each pair still meets `negatives` of them, so the expected gradient is word2vec's.
/// O(epochs x walks x length x window x negatives x dimensions).
MatrixF trainSkipGram(const Dense<int>& walks, int nodes, const Node2vecOptions& options, Random& random);

}  // namespace mircause
