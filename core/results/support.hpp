#pragma once

#include "scoring/learned/side_data.hpp"
#include "study/report.hpp"

/// The published findings around a pair.
namespace mircause {

/// The PMIDs of one pair's rows, latest first.
struct Papers {
  std::vector<int> causal;
  std::vector<int> nonCausal;
};

Papers papersOf(const Evidence& evidence, Pair pair);

/// A known causal pair that shares one name with the pair in question, and whose other name resembles its other.
struct SupportingPair {
  std::string mirna;
  std::string disease;
  /// Which of the two is the similar one.
  Entity similar = Entity::mirna;
  /// Where the resemblance stands out most: a view, "diseases", or "shared links" (Jaccard of the known links).
  std::string view;
  double similarity = 0;
  /// The share of all other names that are less similar there.
  double percentile = 0;
  std::vector<int> pmids;
};

/// Up to `most` pairs through similar miRNAs, and as many through similar diseases, nearest first. Nearness is the mean
/// percentile over the views, since their scales differ.
std::vector<SupportingPair> supportingPairs(const Study& study, const Evidence& evidence, const SideData& side,
                                            Pair pair, int most);

}  // namespace mircause
