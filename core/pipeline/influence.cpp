#include "pipeline/influence.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace mircause {
namespace {

std::vector<FilePair> pairsOf(const Study& study, const std::string& file, const Ranking& without) {
  Evidence own;
  for (const EvidenceSource& source : study.sources) {
    if (source.file == file) own.rows.insert(own.rows.end(), source.rows.begin(), source.rows.end());
  }
  std::vector<FilePair> pairs;
  for (const auto [mirna, disease] : causalPairs(own)) {
    const int rank = without.rankInColumn(mirna, disease);
    pairs.push_back({study.mirnas[mirna], study.diseases[disease], statusOf(without.flags(mirna, disease)),
                     rank > 0 ? std::optional(rank) : std::nullopt,
                     study.evidence.mirnas - without.columnLinks[disease]});
  }
  std::ranges::stable_sort(pairs, {}, [](const FilePair& pair) { return pair.rankWithout.value_or(1 << 20); });
  return pairs;
}

std::vector<RankChange> changesOf(const Study& study, const Ranking& with, const Ranking& without, int top) {
  std::vector<RankChange> changes;
  for (Index mirna = 0; mirna < with.scores.rows(); ++mirna) {
    for (Index disease = 0; disease < with.scores.cols(); ++disease) {
      const int now = with.rankInColumn(mirna, disease), before = without.rankInColumn(mirna, disease);
      if ((now <= top) != (before <= top))
        changes.push_back({study.mirnas[mirna], study.diseases[disease], now, before});
    }
  }
  std::ranges::stable_sort(changes, {},
                           [](const RankChange& change) { return -std::abs(change.rankWith - change.rankWithout); });
  return changes;
}

}  // namespace

Influence influenceOf(Job& job, const StudyStages& study, const Options& options, const std::string& file, int top) {
  if (top < 1) throw Error(ErrorCode::option, "A shortlist needs at least one place.");
  Options reduced = options;
  reduced.omit.push_back(file);
  const Stage<Evidence> all = evidenceOf(study, options), rest = evidenceOf(study, reduced);
  if (std::ranges::none_of(job.get(rest)->rows, &EvidenceRow::causal)) {
    throw Error(ErrorCode::input, "Without " + file + " there are no causal pairs left to compare with.");
  }
  const Stage<Ranking> with = predictionTable(job, study, options).ranking;
  const Stage<Ranking> without = predictionTable(job, study, reduced).ranking;
  const Stage<Mask> roles = local<pairRoles>(all, local<holdOutRest>(all, rest), 0.0, options.seed);
  const auto measure = [&](Model model) {
    Options chosen = reduced;
    chosen.model = model;
    return task<assessFold>("Measuring", modelScores(job, study, rest, chosen), roles,
                            AssessmentOptions{.replicates = 0});
  };
  // The old scores are ranked among the same candidates as the new, or every pair would rise as others become known.
  const auto [now, before, likeForLike, model, popularity] =
      job.getAll(with, without, local<rankPairs>(field<&Ranking::scores>(without), field<&Ranking::flags>(with)),
                 measure(options.model), measure(Model::popularity));

  Influence influence{file, top, pairsOf(*study, file, *before), {}, changesOf(*study, *now, *likeForLike, top)};
  if (model->measures.auroc) {
    influence.measures = {{nameOf(options.model), model->measures}, {nameOf(Model::popularity), popularity->measures}};
  }
  influence.changeCount = static_cast<int>(influence.changes.size());
  influence.changes.resize(std::min(influence.changeCount, 1000));
  return influence;
}

}  // namespace mircause
