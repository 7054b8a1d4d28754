#include "results/support.hpp"

#include <algorithm>
#include <cmath>

namespace mircause {
namespace {

/// How similar every name is to the one in question, by view.
using Resemblances = std::map<std::string, Eigen::ArrayXf>;

/// The Jaccard coefficient of `self`'s links with each row's, leaving out the column in question.
Eigen::ArrayXf sharedLinks(const Mask& links, Index self, Index skipped) {
  Eigen::ArrayXf shared = Eigen::ArrayXf::Zero(links.rows());
  const Eigen::ArrayXf degrees = links.cast<float>().rowwise().sum() - links.col(skipped).cast<float>();
  for (Index column = 0; column < links.cols(); ++column) {
    if (links(self, column) && column != skipped) shared += links.col(column).array().cast<float>();
  }
  return shared / (degrees + degrees[self] - shared);
}

struct Neighbour {
  Index name = 0;
  double nearness = 0;
  SupportingPair best;
};

/// The rows of `links` that have `column`, nearest to row `self` first.
std::vector<Neighbour> neighboursOf(const Mask& links, Index self, Index column, Resemblances resemblances, int most) {
  resemblances["shared links"] = sharedLinks(links, self, column);
  std::vector<Neighbour> found;
  for (Index name = 0; name < links.rows(); ++name) {
    if (name == self || !links(name, column)) continue;
    Neighbour neighbour{name};
    for (auto& [view, values] : resemblances) {
      values[self] = NAN;
      if (!(values[name] > 0)) continue;
      const double percentile = static_cast<double>((values < values[name]).count()) / (!values.isNaN()).count();
      neighbour.nearness += percentile;
      if (percentile > neighbour.best.percentile)
        neighbour.best = {.view = view, .similarity = values[name], .percentile = percentile};
    }
    // A name in the lower half of every view supports nothing.
    if (neighbour.best.percentile >= 0.5) found.push_back(neighbour);
  }
  std::ranges::stable_sort(found, std::greater{}, &Neighbour::nearness);
  found.resize(std::min<std::size_t>(found.size(), most));
  return found;
}

}  // namespace

Papers papersOf(const Evidence& evidence, Pair pair) {
  Papers papers;
  const auto pairOf = [](const EvidenceRow& row) { return Pair{row.mirna, row.disease}; };
  for (const EvidenceRow& row : std::ranges::equal_range(evidence.rows, pair, {}, pairOf)) {
    std::vector<int>& pmids = row.causal ? papers.causal : papers.nonCausal;
    if (row.pmid > 0 && (pmids.empty() || pmids[0] != row.pmid)) pmids.insert(pmids.begin(), row.pmid);
  }
  return papers;
}

std::vector<SupportingPair> supportingPairs(const Study& study, const Evidence& evidence, const SideData& side,
                                            Pair pair, int most) {
  const Mask links = causalLinks(evidence);
  Resemblances mirnas, diseases;
  for (const auto& [view, similarity] : side.views) mirnas[view] = similarity.row(pair.row);
  if (side.diseases.size() > 0) diseases["diseases"] = side.diseases.row(pair.column);

  std::vector<SupportingPair> support;
  const auto add = [&](SupportingPair known, Entity similar, Index mirna, Index disease) {
    known.mirna = study.mirnas[mirna];
    known.disease = study.diseases[disease];
    known.similar = similar;
    known.pmids = papersOf(evidence, {static_cast<int>(mirna), static_cast<int>(disease)}).causal;
    support.push_back(std::move(known));
  };
  for (const Neighbour& near : neighboursOf(links, pair.row, pair.column, mirnas, most))
    add(near.best, Entity::mirna, near.name, pair.column);
  for (const Neighbour& near : neighboursOf(links.transpose(), pair.column, pair.row, diseases, most))
    add(near.best, Entity::disease, pair.row, near.name);
  return support;
}

}  // namespace mircause
