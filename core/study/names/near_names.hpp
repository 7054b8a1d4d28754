#pragma once

#include <cstdint>
#include <unordered_map>

#include "base/matrix.hpp"
#include "study/text/strings.hpp"

namespace mircause {

/// Finds names that are spelled much alike, whatever the order of their words, by the runs of three letters that they
/// share (Dice's coefficient). A search costs as much as the names that share a run with it.
class NearNames {
 public:
  /// `texts[i]` is what is compared for `names[i]`.
  NearNames(Names names, const Names& texts);

  /// At most five, best first.
  [[nodiscard]] Names find(Text text) const;

 private:
  Names names_;
  std::vector<int> sizes_;
  std::unordered_map<std::uint32_t, std::vector<int>> holders_;
};

}  // namespace mircause
