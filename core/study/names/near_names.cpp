#include "study/names/near_names.hpp"

namespace mircause {
namespace {

std::vector<std::uint32_t> runsOf(Text text) {
  std::vector<std::uint32_t> runs;
  const std::string plain = fold(text.substr(0, 200));
  for (const Text word : pieces(plain, " ,-()")) {
    std::uint32_t run = 0;
    for (const char letter : sentence(word, " ")) {
      run = (run << 8 | static_cast<unsigned char>(letter)) & 0xffffff;
      if (run > 0xff) runs.push_back(run);
    }
  }
  sortDistinct(runs);
  return runs;
}

}  // namespace

NearNames::NearNames(Names names, const Names& texts) : names_(std::move(names)) {
  for (int position = 0; position < std::ssize(texts); ++position) {
    const auto runs = runsOf(texts[position]);
    sizes_.push_back(static_cast<int>(runs.size()));
    for (const std::uint32_t run : runs) holders_[run].push_back(position);
  }
}

Names NearNames::find(Text text) const {
  constexpr double leastShare = 0.5;
  const auto runs = runsOf(text);
  std::vector<int> shared(names_.size());
  for (const std::uint32_t run : runs) {
    const auto found = holders_.find(run);
    if (found == holders_.end()) continue;
    for (const int position : found->second) ++shared[position];
  }
  std::vector<std::pair<double, Text>> near;
  for (std::size_t position = 0; position < names_.size(); ++position) {
    if (shared[position] == 0) continue;
    const double share = 2.0 * shared[position] / (sizes_[position] + static_cast<double>(runs.size()));
    if (share >= leastShare) near.emplace_back(-share, names_[position]);
  }
  sortDistinct(near);
  Names names;
  for (std::size_t at = 0; at < std::min<std::size_t>(near.size(), 5); ++at) names.emplace_back(near[at].second);
  return names;
}

}  // namespace mircause
