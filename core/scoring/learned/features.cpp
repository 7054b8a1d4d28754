#include "scoring/learned/features.hpp"

#include "scoring/popularity.hpp"

namespace mircause {
namespace {

/// One value for each disease.
using Column = Eigen::ArrayXf;

Eigen::Map<const Column> asColumn(const std::vector<float>& values) { return {values.data(), std::ssize(values)}; }

/// A tally as each pair of one miRNA sees it.
struct Counts {
  /// The pair's own amount.
  Column own;
  /// The amounts of the miRNA, of the disease and of the whole study, each without the pair's own.
  Column mirna;
  Column disease;
  Column total;
};

class FeatureWriter {
 public:
  FeatureWriter(const FeatureSources& sources, int mirna)
      : sources_(sources), mirna_(mirna), diseases_(sources.patterns.cols()) {}

  PairFeatures write() {
    addCausal();
    if (sources_.nonCausal.links.total > 0) addNonCausal();
    for (const std::vector<float>& measure : sources_.measures) {
      add(Topic::mirnaTraits, Column::Constant(diseases_, measure[mirna_]));
    }
    add(Topic::linkPatterns, sources_.patterns.row(mirna_));

    MatrixF values(diseases_, std::ssize(columns_));
    for (Index feature = 0; feature < values.cols(); ++feature) values.col(feature) = columns_[feature];
    return {.values = std::move(values), .topics = std::move(topics_)};
  }

 private:
  /// Never reads a pair's own amount: that is the label.
  void addCausal() {
    const Literature& causal = sources_.causal;
    const Counts links = counts(causal.links);
    addPopularity(links, popularityPrior);
    if (causal.dated) {
      const Counts reports = counts(causal.reports);
      addPopularity(reports, popularityPrior);
      addRecency(counts(causal.recent), reports);
    }
    for (const Neighbourhood& near : sources_.neighbourhoods) {
      const Column observed = linksOfNeighbours(near, causal.links);
      const Column expected = linksByPopularity(near, near.causalReach, links);
      add(near.topic, observed.sqrt());
      addEnrichment(near, observed, expected);
      // Relatives are often reported at once, so it tells against a pair if they could have the link and do not.
      if (near.topic == Topic::relatedMirnas) add(near.topic, expected.sqrt().sqrt());
    }
  }

  void addNonCausal() {
    const Literature& nonCausal = sources_.nonCausal;
    const Counts links = counts(nonCausal.links);
    addPopularity(links, 1);
    add(Topic::ownReports, links.own);
    if (nonCausal.dated) {
      const Counts reports = counts(nonCausal.reports);
      const Counts focus = counts(nonCausal.focus);
      const Counts recent = counts(nonCausal.recent);
      addPopularity(reports, 1);
      addPopularity(focus, popularityPrior);
      addRecency(recent, reports);
      for (const Counts* amounts : {&reports, &focus, &recent}) addLog(Topic::ownReports, amounts->own + 1);
    }
    for (const Neighbourhood& near : sources_.neighbourhoods) {
      addEnrichment(near, linksOfNeighbours(near, nonCausal.links),
                    linksByPopularity(near, near.nonCausalReach, links));
    }
  }

  void addPopularity(const Counts& amounts, float prior) {
    addLog(Topic::mirnaPopularity, amounts.mirna + prior);
    addLog(Topic::diseasePopularity, amounts.disease + prior);
  }

  /// The mean recency of the miRNA's reports and of the disease's, as if each had a few more of middling age.
  void addRecency(const Counts& recent, const Counts& reports) {
    constexpr float unseen = 3;
    add(Topic::recentInterest, (recent.mirna + unseen * meanRecency) / (reports.mirna + unseen));
    add(Topic::recentInterest, (recent.disease + unseen * meanRecency) / (reports.disease + unseen));
  }

  void addEnrichment(const Neighbourhood& near, const Column& observed, const Column& expected) {
    addLog(near.topic, (observed + near.smoothing) / (expected + near.smoothing));
  }

  /// The weighted links of the miRNA's neighbours to each disease, or of the miRNA to each disease's neighbours.
  [[nodiscard]] Column linksOfNeighbours(const Neighbourhood& near, const PairTally& links) const {
    return near.ofDiseases ? combine(links.cells[mirna_], near.weights, diseases_)
                           : combine(near.weights[mirna_], links.cells, diseases_);
  }

  /// What linksOfNeighbours() would be if links fell by popularity alone.
  [[nodiscard]] Column linksByPopularity(const Neighbourhood& near, const std::vector<float>& reach,
                                         const Counts& links) const {
    if (near.ofDiseases) return asColumn(reach) * links.mirna / (links.total + 1);
    return reach[mirna_] * links.disease / (links.total + 1);
  }

  [[nodiscard]] Counts counts(const PairTally& tally) const {
    const Column own = combine({{.index = mirna_, .weight = 1}}, tally.cells, diseases_);
    return {.own = own,
            .mirna = tally.ofMirna[mirna_] - own,
            .disease = asColumn(tally.ofDisease) - own,
            .total = tally.total - own};
  }

  [[gnu::noinline]] void addLog(Topic topic, const Column& values) { add(topic, values.log()); }

  void add(Topic topic, Column values) {
    topics_.push_back(topic);
    columns_.push_back(std::move(values));
  }

  const FeatureSources& sources_;
  int mirna_;
  Index diseases_;
  std::vector<Column> columns_;
  std::vector<Topic> topics_;
};

}  // namespace

PairFeatures pairFeatures(const FeatureSources& sources, int mirna) { return FeatureWriter(sources, mirna).write(); }

}  // namespace mircause
