#pragma once

#include "base/random.hpp"
#include "imputation/graph.hpp"
#include "imputation/node2vec_options.hpp"

namespace mircause {

/// node2vec: one vector per node (rows), learned from random walks. An isolated node's vector means nothing.
MatrixF embedGraph(const Graph& graph, const Node2vecOptions& options, Seed seed);

/// The square `network`, with each node of degree k also joined to its k nearest other nodes in the embedding.
/// Walks and degrees take edges as undirected. Old edges stay, self-loops go, and isolated nodes neither gain nor
/// receive edges. The result is not symmetric: row i holds the nodes that i chose.
Mask imputeNetwork(const Mask& network, const Node2vecOptions& options, Seed seed);

/// The miRNA x disease `links` with imputed ones added: in the embedding of the bipartite graph, each disease of
/// degree k takes its k nearest nodes of either kind, and is linked to the miRNAs among them.
Mask imputeLinks(const Mask& links, const Node2vecOptions& options, Seed seed);

}  // namespace mircause
