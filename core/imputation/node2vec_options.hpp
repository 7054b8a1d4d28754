#pragma once

namespace mircause {

/// The walks and the skip-gram model of node2vec (Grover and Leskovec 2016).
struct Node2vecOptions {
  int walksPerNode = 20;
  /// Nodes in a walk, with its start.
  int walkLength = 5;
  /// A step back to the previous node has weight 1 / p.
  double p = 0.25;
  /// A step to a node that is no neighbour of the previous one has weight 1 / q.
  double q = 4;

  int dimensions = 128;
  /// The most steps between a node and its context.
  int window = 3;
  /// Noise nodes against which each pair of node and context is set.
  int negatives = 5;
  /// Noise nodes are drawn by their frequency to this power.
  double negativeExponent = 0.75;
  /// Nodes whose share of all visits is well above this are skipped at random. 0 skips none.
  double subsampling = 1e-3;
  int epochs = 3;
  /// The rate falls linearly from the first to the second.
  double learningRate = 0.025;
  double finalLearningRate = 0.0001;
};

}  // namespace mircause
