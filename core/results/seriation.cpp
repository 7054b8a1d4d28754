#include "results/seriation.hpp"

#include <cmath>

namespace mircause {
namespace {

constexpr float closed = -INFINITY;

/// Puts cluster `from` into `to`, and closes its row and column.
[[gnu::noinline]] void merge(MatrixF& closeness, std::vector<std::vector<int>>& members, Index to, Index from) {
  const float share = static_cast<float>(members[from].size()) / (members[from].size() + members[to].size());
  closeness.row(to) = (1 - share) * closeness.row(to) + share * closeness.row(from);
  closeness.col(to) = closeness.row(to).transpose().eval();
  closeness.col(from).setConstant(closed);
  members[to].insert(members[to].end(), members[from].begin(), members[from].end());
  members[from].clear();
}

}  // namespace

std::vector<int> clusterOrder(const Matrix& similarity) {
  if (similarity.size() == 0) return {};
  // The cap keeps sums finite in single precision.
  MatrixF closeness = similarity.array().isNaN().select(0, similarity.array().min(1e30)).cast<float>();
  closeness += closeness.transpose().eval();
  closeness.diagonal().setConstant(closed);
  std::vector<std::vector<int>> members(closeness.rows());
  for (int row = 0; row < closeness.rows(); ++row) members[row] = {row};

  // The lower index survives each merge, so cluster 0 is always there to start a chain from.
  std::vector<Index> chain;
  for (Index left = closeness.rows(); left > 1;) {
    if (chain.empty()) chain.push_back(0);
    const Index tip = chain.back(), previous = chain.size() > 1 ? chain[chain.size() - 2] : tip;
    Index nearest = 0;
    if (closeness.row(tip).maxCoeff(&nearest) > closeness(tip, previous)) {
      chain.push_back(nearest);
      continue;
    }
    merge(closeness, members, std::min(tip, previous), std::max(tip, previous));
    // Round-off can leave a merged cluster twice in the chain.
    std::erase_if(chain, [&](Index cluster) { return cluster == tip || cluster == previous; });
    --left;
  }
  return members[0];
}

}  // namespace mircause
