#include "evaluation/assessment.hpp"

#include <cmath>

#include "evaluation/measures.hpp"

namespace mircause {
namespace {

constexpr std::array topCuts{10, 20, 50, 100};

/// The scores of a set of pairs by what they count as.
struct Groups {
  std::vector<float> heldOut, heldOutAssociated, nonCausal, unrelated, negatives;

  void add(float score, std::uint8_t role) {
    if (role == ignoredPair) return;
    if (std::isnan(score)) score = std::numeric_limits<float>::lowest();
    (role >= nonCausalPair ? negatives : heldOut).push_back(score);
    if (role == heldOutAssociatedPair) heldOutAssociated.push_back(score);
    if (role == nonCausalPair) nonCausal.push_back(score);
    if (role == unrelatedPair) unrelated.push_back(score);
  }
};

[[gnu::noinline]] void addCells(Groups& groups, const float* scores, const std::uint8_t* roles, Index count,
                                Index step) {
  for (Index cell = 0; cell < count; cell += step) groups.add(scores[cell], roles[cell]);
}

/// Every step-th pair of each row, with a start that moves from row to row.
Groups groupsOf(const MatrixF& scores, const Mask& roles, Index start = 0, Index step = 1) {
  Groups groups;
  for (Index row = 0; row < scores.rows(); ++row) {
    const Index skipped = (start + row) % step, first = row * scores.cols() + skipped;
    if (skipped < scores.cols())
      addCells(groups, scores.data() + first, roles.data() + first, scores.cols() - skipped, step);
  }
  return groups;
}

struct Tallies {
  Tally overall, amongAssociated, againstNonCausal, againstUnrelated;
  /// Those of the diseases that can be measured.
  std::vector<Tally> diseases;
};

Tallies talliesOf(const Groups& all, const MatrixF& scores, const Mask& roles) {
  Tallies tallies{tally(all.heldOut, all.negatives), tally(all.heldOutAssociated, all.nonCausal),
                  tally(all.heldOut, all.nonCausal), tally(all.heldOut, all.unrelated)};
  for (Index disease = 0; disease < scores.cols(); ++disease) {
    const auto column = roles.col(disease).array();
    if (!(column == std::uint8_t{heldOutPair} || column == std::uint8_t{heldOutAssociatedPair}).any()) continue;
    Groups groups;
    addCells(groups, &scores(0, disease), &roles(0, disease), scores.size() - disease, scores.cols());
    if (!groups.negatives.empty()) tallies.diseases.push_back(tally(groups.heldOut, groups.negatives));
  }
  return tallies;
}

/// The measures of what `draw` makes of each tally.
template <class Draw>
Measures measuresOf(const Tallies& tallies, Draw draw) {
  const auto aurocOf = [](const Tally& tally) {
    return measurable(tally) ? std::optional(auroc(tally)) : std::nullopt;
  };
  Measures measures;
  const Tally overall = draw(tallies.overall);
  measures.auroc = aurocOf(overall);
  if (measures.auroc) measures.averagePrecision = averagePrecision(overall);
  measures.amongAssociated = aurocOf(draw(tallies.amongAssociated));
  measures.againstNonCausal = aurocOf(draw(tallies.againstNonCausal));
  measures.againstUnrelated = aurocOf(draw(tallies.againstUnrelated));
  double sum = 0, weight = 0;
  for (const Tally& disease : tallies.diseases) {
    const Tally drawn = draw(disease);
    if (!measurable(drawn)) continue;
    sum += drawn.positives * auroc(drawn);
    weight += drawn.positives;
  }
  if (weight > 0) measures.withinDisease = sum / weight;
  return measures;
}

TopHits hitsOf(const Tallies& tallies, int k) {
  double hits = 0, positives = 0;
  for (const Tally& disease : tallies.diseases) {
    hits += hitsInTop(disease, k);
    positives += disease.positives;
  }
  if (positives == 0) return {k, hitsInTop(tallies.overall, k)};
  return {k, hitsInTop(tallies.overall, k), hits / positives, hits / static_cast<double>(tallies.diseases.size())};
}

/// Keeps `wanted` of the negatives, each equally likely.
void sampleNegatives(Mask& roles, double wanted, Seed seed) {
  Random random(seed, "negatives");
  auto left = static_cast<double>((roles.array() >= std::uint8_t{nonCausalPair}).count());
  for (std::uint8_t& role : roles.reshaped<Eigen::RowMajor>()) {
    if (role < nonCausalPair) continue;
    if (random.uniform() * left-- < wanted) {
      --wanted;
    } else {
      role = ignoredPair;
    }
  }
}

Eigen::Array<std::uint8_t, Eigen::Dynamic, 1> inScope(const std::vector<int>& scope, Index count) {
  Eigen::Array<std::uint8_t, Eigen::Dynamic, 1> flags(count);
  flags.setConstant(scope.empty());
  for (const int name : scope) flags[name] = 1;
  return flags;
}

}  // namespace

Mask pairRoles(const Evidence& evidence, const Split& split, double negativeRatio, Seed seed) {
  const Mask associated = nonCausalLinks(evidence);
  Mask roles = Mask::Constant(evidence.mirnas, evidence.diseases, unrelatedPair) - associated;
  static_assert(unrelatedPair - 1 == nonCausalPair && heldOutPair + 1 == heldOutAssociatedPair && ignoredPair == 0);
  for (const auto [mirna, disease] : causalPairs(evidence)) roles(mirna, disease) = ignoredPair;
  for (const auto [mirna, disease] : split.heldOut) roles(mirna, disease) = heldOutPair + associated(mirna, disease);
  roles.array().colwise() *= inScope(split.mirnas, roles.rows());
  roles.array().rowwise() *= inScope(split.diseases, roles.cols()).transpose();
  if (negativeRatio > 0) sampleNegatives(roles, std::ceil(negativeRatio * split.heldOut.size()), seed);
  return roles;
}

FoldAssessment assessFold(const MatrixF& scores, const Mask& roles, const AssessmentOptions& options) {
  Groups all = groupsOf(scores, roles);
  const Tallies tallies = talliesOf(all, scores, roles);
  FoldAssessment result{measuresOf(tallies, [](const Tally& tally) { return tally; })};
  if (!result.measures.auroc) return result;

  Random random(options.seed, "bootstrap");
  for (int replicate = 0; replicate < options.replicates; ++replicate) {
    result.replicates.push_back(measuresOf(tallies, [&](const Tally& tally) { return resample(tally, random); }));
  }
  for (const int k : topCuts) result.hits.push_back(hitsOf(tallies, k));
  result.roc = rocCurve(tallies.overall, curveGrid());
  result.precision = precisionCurve(tallies.overall, curveGrid());
  result.causal = std::move(all.heldOut);
  if (options.sharers > 1) all = groupsOf(scores, roles, options.share, options.sharers);
  result.nonCausal = std::move(all.nonCausal);
  result.unrelated = std::move(all.unrelated);
  return result;
}

double foldAuroc(const MatrixF& scores, const Mask& roles) {
  const Groups all = groupsOf(scores, roles);
  const Tally overall = tally(all.heldOut, all.negatives);
  return measurable(overall) ? auroc(overall) : 0.5;
}

const std::vector<double>& curveGrid() {
  // Squares, because the start of both curves matters most.
  static const std::vector<double> grid = [] {
    std::vector<double> points;
    for (int step = 0; step <= 100; ++step) points.push_back(step * step / 10000.0);
    return points;
  }();
  return grid;
}

}  // namespace mircause
