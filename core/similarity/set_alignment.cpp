#include "similarity/set_alignment.hpp"

#include "similarity/edit_lanes.hpp"

namespace mircause {

void alignInBands(const SetList& sets, int length, std::span<SetAlignment> alignments) {
  std::ranges::sort(alignments, std::greater(), &SetAlignment::band);
  std::vector<lanes::Bits> firstHas(length);
  std::vector<lanes::Bits> secondLacks(length);
  std::vector<lanes::Step> steps(length);
  while (!alignments.empty() && alignments.front().band > 0) {
    const auto batch = alignments.first(std::min<std::size_t>(lanes::count, alignments.size()));
    alignments = alignments.subspan(batch.size());
    std::ranges::fill(firstHas, lanes::Bits{});
    std::ranges::fill(secondLacks, ~lanes::Bits{});
    for (int lane = 0; lane < std::ssize(batch); ++lane) {
      for (const int member : sets[batch[lane].first]) lanes::flip(firstHas[member], lane);
      for (const int member : sets[batch[lane].second]) lanes::flip(secondLacks[member], lane);
    }
    lanes::fillTable(steps, length, batch.front().band, [&](int row) {
      return [has = firstHas[row], lacks = secondLacks.data()](int column) { return has ^ lacks[column]; };
    });
    const auto shortfall = lanes::countShortfall(steps);
    for (int lane = 0; lane < std::ssize(batch); ++lane) {
      batch[lane].cost = std::min(batch[lane].cost, 2 * length - shortfall[lane]);
    }
  }
}

}  // namespace mircause
