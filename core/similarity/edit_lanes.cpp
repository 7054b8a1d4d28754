#include "similarity/edit_lanes.hpp"

#include <bit>

namespace mircause::lanes {

std::array<int, count> countShortfall(std::span<const Step> steps) {
  // A step adds at most 2 to a lane, so a four-bit counter holds seven of them.
  constexpr std::size_t stepsPerRound = 7;
  constexpr std::uint32_t lowBitOfNibbles = 0x11111111;
  std::array<Bits, 32> totals{};
  for (std::size_t first = 0; first < steps.size(); first += stepsPerRound) {
    std::array<Bits, 4> nibbles{};
    for (const Step& step : steps.subspan(first, std::min(stepsPerRound, steps.size() - first))) {
      for (int bit = 0; bit < 4; ++bit) {
        nibbles[bit] += ((step.falls >> bit) & lowBitOfNibbles) + ((step.fallsOrStays >> bit) & lowBitOfNibbles);
      }
    }
    for (int shift = 0; shift < 32; shift += 4) {
      for (int bit = 0; bit < 4; ++bit) totals[shift + bit] += (nibbles[bit] >> shift) & 15;
    }
  }
  return std::bit_cast<std::array<int, count>>(totals);
}

}  // namespace mircause::lanes
