#pragma once

#include "scoring/learned/weighted_lists.hpp"

/// Ways to find the neighbours of each miRNA or disease. Nothing is its own neighbour, and names that tie are all
/// taken or all left, so the order of names plays no part.
namespace mircause {

/// More names than this that tie, or share a family or a paper, say nothing about each other.
inline constexpr int crowd = 200;

/// Each row's `count` most similar others, weighted by their lead over the next one. A row's weights add up to 1, so
/// neither the scale nor the origin of the similarity matters.
WeightedLists nearestByLead(const MatrixF& similarity, int count);

/// Each row's `count` most similar others, weighted by squared similarity: distant neighbours count for little even
/// if there are no closer ones. Similarities above 1 are scaled down.
WeightedLists nearestBySquare(const MatrixF& similarity, int count);

/// The names that most often share a paper with each name, by the squared cosine of their lists of papers, shrunk
/// where those are short. `papers` is paper x name, with weights of 1.
WeightedLists reportedTogether(const WeightedLists& papers, int names);

/// Each row's members, with equal weights that add up to 1.
WeightedLists evenly(const std::vector<std::vector<int>>& members);

}  // namespace mircause
