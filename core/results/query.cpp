#include "results/query.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "base/blocks.hpp"
#include "base/error.hpp"
#include "base/words.hpp"

namespace mircause {
namespace {

using Cells = std::span<const PackedCell>;
constexpr std::size_t blockSize = 8192;

/// How far to shift a packed cell to bring the index of `entity` into its low half.
int shiftOf(const PairTable& table, Entity entity) {
  if (entity == table.rows->entity) return 16;
  if (entity == table.columns->entity) return 0;
  throw Error(ErrorCode::option, "These results have no column \"" + nameOf(entity) + "\".");
}

/// For each name, the first name of its group.
std::vector<int> groupLeaders(const Axis& axis) {
  std::vector<int> leaders(axis.names.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  std::map<std::string_view, int> first;
  for (int name = 0; name < std::ssize(axis.groups); ++name) {
    leaders[name] = first.try_emplace(axis.groups[name], name).first->second;
  }
  return leaders;
}

/// Decides on each cell in turn. Cells must come best first.
class Filter {
 public:
  Filter(const PairTable& table, const PairQuery& query)
      : flags_(table.ranking->flags),
        rows_(search(*table.rows, query)),
        columns_(search(*table.columns, query)),
        top_(query.top),
        topShift_(shiftOf(table, query.topPer.value_or(table.columns->entity))),
        taken_(std::max(flags_.rows(), flags_.cols())) {
    for (std::size_t flags = 0; flags < wanted_.size(); ++flags) {
      wanted_[flags] = (query.status.empty() || std::ranges::count(query.status, statusOf(flags)) > 0) &&
                       (!query.mine || flags & mineFlag);
    }
    if (query.groupLoci) {
      rowLeaders_ = groupLeaders(*table.rows);
      columnLeaders_ = groupLeaders(*table.columns);
      shown_.setZero(flags_.rows(), flags_.cols());
    }
  }

  /// Writes the cells that pass from `out` on, and returns their end.
  [[gnu::noinline]] PackedCell* keep(Cells cells, PackedCell* out) {
    for (const PackedCell cell : cells) {
      const Index row = rowOf(cell), column = columnOf(cell);
      if (!(rows_[row] & columns_[column]) || !wanted_[flags_(row, column)]) continue;
      if (shown_.size() > 0 && std::exchange(shown_(rowLeaders_[row], columnLeaders_[column]), 1)) continue;
      if (top_ > 0 && ++taken_[(cell >> topShift_) & 0xffff] > top_) continue;
      *out++ = cell;
    }
    return out;
  }

 private:
  static std::vector<std::uint8_t> search(const Axis& axis, const PairQuery& query) {
    return searchAxis(axis, byEntity(query, axis.entity), query.exact);
  }

  const Mask& flags_;
  std::vector<std::uint8_t> rows_, columns_;
  std::array<bool, 2 * mineFlag> wanted_{};
  int top_, topShift_;
  std::vector<int> taken_, rowLeaders_, columnLeaders_;
  Mask shown_;
};

[[gnu::noinline]] void countNames(Cells cells, int shift, int* counts) {
  for (const PackedCell cell : cells) ++counts[(cell >> shift) & 0xffff];
}

[[gnu::noinline]] void placeByName(Cells cells, int shift, int* next, PackedCell* out) {
  for (const PackedCell cell : cells) out[next[(cell >> shift) & 0xffff]++] = cell;
}

/// A counting sort, which keeps the best first within each name.
std::vector<PackedCell> sortedByName(Cells cells, const PairTable& table, Entity entity, bool reverse) {
  const int shift = shiftOf(table, entity);
  const std::vector<int> places = naturalPlaces((shift ? table.rows : table.columns)->names);
  const int names = static_cast<int>(places.size());
  std::vector<int> next(names), nameAt(names);
  for (int name = 0; name < names; ++name) nameAt[reverse ? names - 1 - places[name] : places[name]] = name;
  inBlocks(cells, blockSize, [&](Cells block) { countNames(block, shift, next.data()); });
  for (int end = 0; const int name : nameAt) {
    end += next[name];
    next[name] = end - next[name];
  }
  std::vector<PackedCell> result(cells.size());
  inBlocks(cells, blockSize, [&](Cells block) { placeByName(block, shift, next.data(), result.data()); });
  return result;
}

}  // namespace

Selection selectPairs(const PairTable& table, const std::vector<PackedCell>& order, const PairQuery& query) {
  if (query.top < 0 || query.offset < 0 || query.limit < 0) {
    throw Error(ErrorCode::option, R"("top", "offset" and "limit" cannot be negative.)");
  }
  for (const Entity entity : {Entity::mirna, Entity::disease, Entity::drug}) {
    if (!byEntity(query, entity).empty()) shiftOf(table, entity);
  }
  Filter filter(table, query);
  std::vector<PackedCell> cells(order.size());
  PackedCell* end = cells.data();
  inBlocks(order, blockSize, [&](Cells block) { end = filter.keep(block, end); });
  cells.resize(end - cells.data());

  if (query.sort >= SortKey::mirna) {
    const auto entity = static_cast<Entity>(static_cast<int>(query.sort) - static_cast<int>(SortKey::mirna));
    cells = sortedByName(cells, table, entity, query.reverse);
  } else if (query.reverse) {
    std::ranges::reverse(cells);
  }
  const int total = static_cast<int>(cells.size()), first = std::min(query.offset, total);
  const int count = query.limit > 0 ? std::min(query.limit, total - first) : total - first;
  return {total, {cells.begin() + first, cells.begin() + first + count}};
}

}  // namespace mircause
