#pragma once

#include "base/random.hpp"
#include "imputation/graph.hpp"
#include "imputation/node2vec_options.hpp"

namespace mircause {

/// Stands for the previous node at a walk's start, where all neighbours are equally likely.
inline constexpr int noPreviousNode = -1;

/// For a walk that came from `previous` to `current`, the chance of stepping to each of `graph.neighbours(current)`.
/// The weights are 1 / p for going back, 1 for a neighbour of `previous`, and 1 / q for any other node.
std::vector<double> stepProbabilities(const Graph& graph, int previous, int current, const Node2vecOptions& options);

/// One walk per row: `walksPerNode` rounds, each starting once from every node that has a neighbour, in random order.
/// A step takes O(1) by rejection sampling, with no table per edge, and O(degree) at worst whatever p and q are.
Dense<int> randomWalks(const Graph& graph, const Node2vecOptions& options, Random& random);

}  // namespace mircause
