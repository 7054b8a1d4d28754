#include "scoring/learned/side_data.hpp"

#include <algorithm>
#include <cmath>

#include "scoring/learned/neighbours.hpp"

namespace mircause {
namespace {

/// Counts on a log scale. Nothing counted means no data.
template <class Lists, class Count>
std::vector<float> logCounts(const Lists& lists, Count count) {
  std::vector<float> values;
  values.reserve(lists.size());
  for (const auto& list : lists) values.push_back(count(list) > 0 ? std::log1p(static_cast<float>(count(list))) : NAN);
  return values;
}

/// Each miRNA's mean level. Abundances are put on a log scale; a table with negative values is on one already.
std::vector<float> meanLevels(const Matrix& profiles) {
  const bool scaled = (profiles.array() < 0).any();
  std::vector<float> levels;
  for (const auto profile : profiles.rowwise()) {
    double sum = 0;
    int count = 0;
    for (const double value : profile) {
      if (std::isnan(value)) continue;
      sum += scaled ? std::asinh(value) : std::log1p(value);
      ++count;
    }
    levels.push_back(count > 0 ? static_cast<float>(sum / count) : NAN);
  }
  return levels;
}

bool clustered(const MirnaInfo& a, const MirnaInfo& b) {
  constexpr int clusterBases = 10'000;
  return std::ranges::any_of(a.loci, [&](const Locus& one) {
    return std::ranges::any_of(b.loci, [&](const Locus& other) {
      return std::abs(one.start - other.start) < clusterBases && one.forward == other.forward &&
             one.chromosome == other.chromosome;
    });
  });
}

template <class Related>
std::vector<std::vector<int>> relativesBy(int mirnas, Related related) {
  std::vector<std::vector<int>> relatives(mirnas);
  for (int mirna = 0; mirna < mirnas; ++mirna) {
    for (int other = 0; other < mirnas; ++other) {
      if (other != mirna && related(mirna, other)) relatives[mirna].push_back(other);
    }
    if (std::ssize(relatives[mirna]) > crowd) relatives[mirna] = std::vector<int>();
  }
  return relatives;
}

}  // namespace

MirnaTraits mirnaTraits(const Study& study) {
  const std::vector<MirnaInfo>& info = study.mirnaInfo;
  const auto mirnas = static_cast<int>(info.size());
  const auto same = [](const std::string& a, const std::string& b) { return !a.empty() && a == b; };
  const auto isLocus = [&](int mirna) { return study.mirnas[mirna] != info[mirna].group; };
  const auto size = [](const std::vector<int>& members) { return members.size(); };

  MirnaTraits traits;
  traits.relatives["twins"] =
      relativesBy(mirnas, [&](int a, int b) { return same(info[a].group, info[b].group) && isLocus(a) && isLocus(b); });
  traits.relatives["family"] = relativesBy(mirnas, [&](int a, int b) { return same(info[a].family, info[b].family); });
  traits.relatives["cluster"] = relativesBy(mirnas, [&](int a, int b) { return clustered(info[a], info[b]); });

  traits.measures["loci"] = logCounts(info, [](const MirnaInfo& mirna) { return mirna.loci.size(); });
  if (study.targets) traits.measures["targets"] = logCounts(study.targets->members, size);
  if (study.tfs) traits.measures["tfs"] = logCounts(study.tfs->members, size);
  if (study.expression) traits.measures["expression"] = meanLevels(study.expression->values);
  return traits;
}

}  // namespace mircause
