#include "drugs/paths.hpp"

#include <algorithm>

namespace mircause {

std::vector<DrugEvidence> drugEvidence(const Mask& drugMirna, const DrugScores& scores, bool leaveOneOut) {
  std::vector<DrugEvidence> evidence(scores.drugSide.rows(), DrugEvidence::none);
  for (const int drug : linkedRows(scores.drugSide)) evidence[drug] = DrugEvidence::borrowed;
  if (leaveOneOut) return evidence;
  for (const int drug : linkedRows(drugMirna)) evidence[drug] = DrugEvidence::own;
  return evidence;
}

std::vector<Carrier> carriersOf(const DrugScores& scores, int drug, int disease) {
  const Eigen::RowVectorXd paths = scores.drugSide.row(drug).cwiseProduct(scores.diseaseSide.col(disease).transpose());
  const double total = paths.sum();
  std::vector<Carrier> carriers;
  for (const int mirna : largest(paths, (paths.array() > 0).count())) carriers.push_back({mirna, paths[mirna] / total});
  return carriers;
}

Direction prevailingDirection(const std::vector<Direction>& findings) {
  const auto lead = std::ranges::count(findings, Direction::up) - std::ranges::count(findings, Direction::down);
  if (lead == 0) return Direction::unknown;
  return lead > 0 ? Direction::up : Direction::down;
}

PathEffect pathEffect(Direction byDrug, Direction byDisease) {
  if (byDrug == Direction::unknown || byDisease == Direction::unknown) return PathEffect::unknown;
  return byDrug == byDisease ? PathEffect::mimicking : PathEffect::opposing;
}

}  // namespace mircause
