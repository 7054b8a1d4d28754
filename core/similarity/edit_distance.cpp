#include "similarity/edit_distance.hpp"

#include <numeric>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "similarity/edit_lanes.hpp"

namespace mircause {
namespace {

static_assert(limits.sequenceLength <= std::numeric_limits<std::uint16_t>::max());

/// Up to 128 strings, one per lane, prepared for comparison with many others.
class StringBatch {
 public:
  explicit StringBatch(std::span<const std::string_view> strings) : strings_(strings) {
    const std::size_t longest = std::ranges::max(strings, {}, &std::string_view::size).size();
    steps_.resize(longest);
    inside_.resize(longest);
    nowhere_.resize(longest);
    for (int lane = 0; lane < std::ssize(strings); ++lane) {
      for (std::size_t position = 0; position < strings[lane].size(); ++position) {
        auto& places = placesOf_[static_cast<unsigned char>(strings[lane][position])];
        places.resize(longest);
        lanes::flip(places[position], lane);
        lanes::flip(inside_[position], lane);
      }
    }
  }

  /// Writes the distance from `text` to each string.
  [[gnu::noinline]] void compare(std::string_view text, std::uint16_t* distances) {
    const auto rows = static_cast<int>(text.size());
    lanes::fillTable(steps_, rows, limits.sequenceLength, [&](int row) {
      const auto& places = placesOf_[static_cast<unsigned char>(text[row])];
      return [matches = (places.empty() ? nowhere_ : places).data()](int column) { return matches[column]; };
    });
    for (std::size_t column = 0; column < steps_.size(); ++column) {
      steps_[column].falls &= inside_[column];
      steps_[column].fallsOrStays &= inside_[column];
    }
    const auto shortfall = lanes::countShortfall(steps_);
    for (std::size_t lane = 0; lane < strings_.size(); ++lane) {
      distances[lane] = static_cast<std::uint16_t>(rows + strings_[lane].size() - shortfall[lane]);
    }
  }

 private:
  std::span<const std::string_view> strings_;
  /// By letter and position, the lanes that have it there. Empty for a letter that none has.
  std::array<std::vector<lanes::Bits>, 256> placesOf_;
  std::vector<lanes::Bits> nowhere_;
  /// By position, the lanes whose strings reach it.
  std::vector<lanes::Bits> inside_;
  std::vector<lanes::Step> steps_;
};

}  // namespace

int editDistance(std::string_view a, std::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t column = 1; column <= b.size(); ++column) {
      const int substituted = diagonal + (letter == b[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({substituted, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

Dense<std::uint16_t> editDistances(const std::vector<std::string_view>& strings) {
  for (const std::string_view text : strings) {
    if (std::ssize(text) <= limits.sequenceLength) continue;
    throw Error(ErrorCode::limit, "A sequence has " + std::to_string(text.size()) + " letters, above the limit of " +
                                      std::to_string(limits.sequenceLength) + ": give precursors or mature forms.");
  }
  const Index count = std::ssize(strings);
  Dense<std::uint16_t> distances(count, count);
  for (Index first = 0; first < count; first += lanes::count) {
    const Index size = std::min<Index>(lanes::count, count - first);
    StringBatch batch({&strings[first], static_cast<std::size_t>(size)});
    for (Index text = first; text < count; ++text) batch.compare(strings[text], &distances(text, first));
    const Index later = count - first - size;
    distances.block(first, first + size, size, later) = distances.block(first + size, first, later, size).transpose();
  }
  return distances;
}

}  // namespace mircause
