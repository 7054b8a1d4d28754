#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

/// The edit-distance table for 128 pairs of strings at once, one pair in each bit of a SIMD register.
///
/// Neighbouring cells of the table differ by -1, 0 or +1, so two bits hold each difference, and a cell follows from its
/// neighbours in eight logical operations (the cell logic of Myers 1999). Myers packs one pair's column into a word,
/// which takes an addition and two shifts; packing across pairs needs neither, and wastes no bits on word boundaries.
namespace mircause::lanes {

inline constexpr int count = 128;

/// One bit per lane.
using Bits = std::uint32_t __attribute__((vector_size(16)));

inline void flip(Bits& bits, int lane) { bits[lane % 4] ^= 1U << (lane / 4); }

/// How a cell differs from the one to its left. It starts as +1, as in the table's top row.
struct Step {
  Bits falls{};
  Bits fallsOrStays{};
};

/// For each lane, by how much the sum of `steps` lies below their number.
std::array<int, count> countShortfall(std::span<const Step> steps);

/// Moves `steps` down by one table row per entry of `rows`. `row(column)` gives the lanes whose letters match there.
template <class... Row>
[[gnu::noinline]] void descend(Step* steps, int firstColumn, int endColumn, Row... rows) {
  // How a cell differs from the one above it. Keeping the opposite sense to Step's saves two negations per cell.
  struct Drop {
    Bits falls{};
    Bits rises = ~Bits{};
  };
  std::array<Drop, sizeof...(Row)> drops;
  for (int column = firstColumn; column < endColumn; ++column) {
    Step above = steps[column];
    const auto fillCell = [&above](Drop& left, Bits match) {
      const Bits sameAsDiagonal = match | above.falls | left.falls;
      const Step step{sameAsDiagonal & left.rises, (sameAsDiagonal | left.rises) & ~left.falls};
      left = {sameAsDiagonal & ~above.fallsOrStays, above.falls | (above.fallsOrStays & ~sameAsDiagonal)};
      above = step;
    };
    std::size_t next = 0;
    (fillCell(drops[next++], rows(column)), ...);
    steps[column] = above;
  }
}

/// Fills a table of `rows` rows, leaving its last row in `steps`: a lane's distance is then `rows` plus the sum of its
/// steps. Cells more than `band` off the main diagonal may be left out, which gives the cost of a real alignment
/// that is no worse than the best one within the band. `rowAt(row)` gives a Row for `descend`.
template <class RowAt>
void fillTable(std::span<Step> steps, int rows, int band, RowAt rowAt) {
  const auto columns = static_cast<int>(steps.size());
  std::ranges::fill(steps, Step{});
  const auto fillStrip = [&](int first, auto... others) {
    const int endRow = std::max({first, others...}) + 1;
    descend(steps.data(), std::max(0, first - band), std::min(columns, endRow + band), rowAt(first), rowAt(others)...);
  };
  // Three rows' state is what fits in sixteen registers.
  int row = 0;
  for (; row + 3 <= rows; row += 3) fillStrip(row, row + 1, row + 2);
  for (; row < rows; ++row) fillStrip(row);
}

}  // namespace mircause::lanes
