#include "base/error.hpp"
#include "scoring/learned.hpp"

namespace mircause {
namespace {

Contribution describe(Topic topic, double value) {
  const auto general = [&](const char* name, const char* label) { return Contribution{name, label, value, true}; };
  const auto specific = [&](const char* name, const char* label) { return Contribution{name, label, value, false}; };
  switch (topic) {
    case Topic::mirnaPopularity:
      return general("mirnaPopularity", "How much is known about this miRNA");
    case Topic::diseasePopularity:
      return general("diseasePopularity", "How much is known about this disease");
    case Topic::recentInterest:
      return general("recentInterest", "How recent the papers on the miRNA and on the disease are");
    case Topic::mirnaTraits:
      return general("mirnaTraits", "The miRNA's own traits, such as its loci, targets and abundance");
    case Topic::ownReports:
      return specific("ownReports", "Non-causal reports of this very pair");
    case Topic::similarDiseases:
      return specific("similarDiseases", "This miRNA's links to similar diseases");
    case Topic::similarMirnas:
      return specific("similarMirnas", "Similar miRNAs' links to this disease");
    case Topic::relatedMirnas:
      return specific("relatedMirnas", "Links of the miRNA's family, genomic cluster and other loci to this disease");
    case Topic::reportedTogether:
      return specific("reportedTogether", "Links of miRNAs and diseases that appear in the same papers as these");
    case Topic::linkPatterns:
      return specific("linkPatterns", "miRNAs that cause the same other diseases");
  }
  throw Error(ErrorCode::internal, "A feature has no topic.");
}

}  // namespace

std::vector<Contribution> explainLearned(const LearnedModel& model, Pair pair) {
  const PairFeatures features = pairFeatures(model.sources, pair.row);
  const auto row = features.values.row(pair.column);
  std::vector<double> shares = attribute(model.classifier, {row.begin(), row.end()});
  for (int feature = 0; feature < popularityFeatures; ++feature) {
    shares[feature] += row[feature] - model.classifier.typical[feature];
  }
  std::map<Topic, double> byTopic;
  for (std::size_t feature = 0; feature < shares.size(); ++feature)
    byTopic[features.topics[feature]] += shares[feature];

  // What is left of the score is the same for every pair, but for the score's rounding to single precision.
  std::vector<Contribution> parts{
      {.name = "baseline", .label = "A typical pair in this study", .value = model.scores(pair.row, pair.column)}};
  for (const auto& [topic, value] : byTopic) {
    parts.push_back(describe(topic, value));
    parts.front().value -= value;
  }
  return parts;
}

}  // namespace mircause
