#pragma once

#include "base/random.hpp"
#include "imputation/node2vec_options.hpp"
#include "lesson/world.hpp"

/// From similarities to a network, walks on it, and the edges that they add. Matrices are miRNA x miRNA.
namespace mircause {

struct LessonThreshold {
  double threshold = lessonWorld().threshold;
};

struct LessonNetwork {
  Matrix similarity;
  Mask edges;
  double density = 0;
};

LessonNetwork lessonNetwork(const LessonThreshold& request);

/// A walk on the network at the world's threshold.
struct LessonWalk {
  /// The nodes so far, up to 100. Each is joined to the one before.
  std::vector<int> path;
  double p = Node2vecOptions{}.p;
  double q = Node2vecOptions{}.q;
  Seed seed = 1;
};

/// How a step stands to the node that the walk came from. The first step came from nowhere.
enum class LessonMove { first, back, near, away };
constexpr auto enumNames(LessonMove) { return std::array{"first", "back", "near", "away"}; }

struct LessonChoice {
  int node = 0;
  LessonMove move = LessonMove::first;
  double chance = 0;
};

struct LessonChoices {
  /// Empty at a node without neighbours.
  std::vector<LessonChoice> choices;
  /// One of their nodes, drawn by its chance.
  std::optional<int> drawn;
  /// The mean number of different nodes in many walks of `walkLength` nodes, from every start.
  double reach = 0;
  int walkLength = 0;
};

LessonChoices lessonWalk(const LessonWalk& request);

struct LessonImputation {
  int walksPerNode = Node2vecOptions{}.walksPerNode;
  Seed seed = 1;
};

struct LessonImputed {
  /// Row i holds the nodes that i chose and was not joined to.
  Mask added;
  /// Between the nodes' vectors. NaN for an isolated node.
  Matrix distances;
  /// Of `runs` runs, with seeds 1 and up, those that joined a new pair from either side.
  Dense<int> votes;
  int runs = 0;
};

/// Imputes the network at the world's threshold. One departure from the defaults: no subsampling, which is meant to
/// thin out hubs and would take every node of so small a network for one.
LessonImputed lessonImputation(const LessonImputation& request);

}  // namespace mircause
