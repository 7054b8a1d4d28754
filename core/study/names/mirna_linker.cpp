#include "study/names/mirna_linker.hpp"

namespace mircause {
namespace {

const std::vector<int>& under(const TextMap<std::vector<int>>& index, Text key) {
  static const std::vector<int> none;
  const auto found = index.find(key);
  return found == index.end() ? none : found->second;
}

}  // namespace

MirnaLinker::MirnaLinker(const MirnaCatalog& catalog, const Names& mirnas, const Cells& entries, bool exactFirst)
    : catalog_(catalog), members_(mirnas.size()) {
  std::set<std::string> present;
  if (exactFirst) {
    for (const Text entry : std::set<Text>(entries.begin(), entries.end())) {
      if (catalog.isForeign(entry)) continue;
      for (const MirnaName& name : catalog.parse(entry)) present.insert(exactKey(name));
    }
  }
  for (int position = 0; position < std::ssize(mirnas); ++position) {
    const std::vector<MirnaName> names = catalog.parse(mirnas[position]);
    if (names.size() != 1) {
      byName_[fold(mirnas[position])].push_back(position);
      continue;
    }
    const MirnaName& name = names[0];
    members_[position] = {name.precursor(), !name.arm.empty()};
    if (present.contains(exactKey(name))) {
      byName_[exactKey(name)].push_back(position);
      continue;
    }
    for (const MirnaName& current : catalog.currentPrecursors(name)) {
      byPrecursor_[current.precursor()].push_back(position);
      if (!current.locus.empty()) lociByGroup_[current.group()].push_back(position);
    }
  }
}

std::string MirnaLinker::exactKey(const MirnaName& name) const {
  return name.mature ? "mature " + catalog_.currentMature(name) : name.precursor();
}

void MirnaLinker::collect(const MirnaName& entry, std::vector<int>& found) const {
  const auto add = [&](const std::vector<int>& positions) {
    // One arm never takes the data of another.
    std::ranges::copy_if(positions, std::back_inserter(found),
                         [&](int at) { return !(members_[at].hasArm && entry.mature); });
  };
  std::ranges::copy(under(byName_, exactKey(entry)), std::back_inserter(found));
  const Names* loci = entry.mature ? catalog_.lociOf(entry) : nullptr;
  for (const MirnaName& current : catalog_.currentPrecursors(entry)) {
    add(under(byPrecursor_, current.precursor()));
    if (!current.locus.empty()) {
      add(under(byPrecursor_, current.group()));
      continue;
    }
    // Where the GFF3 file knows both, it says which loci yield this mature form.
    for (const int position : under(lociByGroup_, current.group())) {
      if (!loci || !catalog_.isMapped(members_[position].precursor)) add({position});
    }
  }
  for (const std::string& locus : loci ? *loci : Names()) add(under(byPrecursor_, locus));
}

const std::vector<int>& MirnaLinker::find(Text entry) {
  if (const auto known = found_.find(entry); known != found_.end()) return known->second;
  const std::vector<MirnaName> names = catalog_.parse(entry);
  std::vector<int> found = names.size() == 1 ? std::vector<int>() : under(byName_, fold(entry));
  for (const MirnaName& name : names) collect(name, found);
  sortDistinct(found);
  return found_.emplace(entry, std::move(found)).first->second;
}

}  // namespace mircause
