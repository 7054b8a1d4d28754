#include <utility>

#include "study/join/join.hpp"
#include "study/names/mirna_linker.hpp"

namespace mircause {
namespace {

/// Numbers distinct texts in the order that they come.
class Numbering {
 public:
  int numberOf(Text text) {
    if (const auto known = numbers_.find(text); known != numbers_.end()) return known->second;
    texts.emplace_back(text);
    return numbers_.emplace(text, static_cast<int>(texts.size()) - 1).first->second;
  }

  Names texts;

 private:
  TextMap<int> numbers_;
};

/// Case can tell a human gene from a mouse's, so such names stay apart, but the user should know.
void noteCaseTwins(Input& input, const Names& universe) {
  TextMap<Text> spellings;
  Names twins;
  for (const std::string& name : universe) {
    const Text first = spellings.try_emplace(fold(name), name).first->second;
    if (first != name) twins.push_back(sentence(first, " and ", name));
  }
  if (twins.empty()) return;
  input.note(sentence("Names that differ only in case were kept apart: ", twins.size(), " (",
                      shorten(listed(twins), 100), ")."));
}

/// The members that a link names: one, or for a fingerprint written as zeros and ones, the positions of the ones.
void findMembers(const File& file, const Link& link, Numbering& members, std::vector<int>& found) {
  found.clear();
  const bool bits = file.role() == Role::fingerprints && file.input.layout.shape == Shape::records &&
                    link.right.size() > 4 && link.right.find_first_not_of("01") == Text::npos;
  if (!bits) return found.push_back(members.numberOf(link.right));
  for (std::size_t at = 0; at < link.right.size(); ++at) {
    if (link.right[at] == '1') found.push_back(members.numberOf(std::to_string(at + 1)));
  }
}

Cells ownersIn(const Files& files, Role role) {
  Cells owners;
  for (const File& file : files) {
    for (const Link& link : file.links.rows) {
      if (file.role() == role && (owners.empty() || owners.back() != link.left)) owners.push_back(link.left);
    }
  }
  return owners;
}

using FindOwner = std::function<std::vector<int>(Text)>;

void addFile(File& file, const FindOwner& find, Numbering& members, Sets& sets) {
  std::unordered_map<Text, int> owners;
  std::vector<std::vector<int>> positions;
  std::vector<std::array<int, 3>> facts;
  std::vector<int> named;
  for (const Link& link : file.links.rows) {
    const int owner = owners.try_emplace(link.left, static_cast<int>(owners.size())).first->second;
    if (owner == std::ssize(positions)) positions.push_back(find(link.left));
    findMembers(file, link, members, named);
    if (positions[owner].empty() || named.empty()) {
      file.input.leaveOut(link.line, named.empty() ? "has no bit set" : "not in the study");
      continue;
    }
    for (const int member : named) facts.push_back({owner, member, link.line});
  }
  std::ranges::sort(facts);
  std::pair previous(-1, -1);
  for (const auto& [owner, member, line] : facts) {
    file.input.use(line, std::exchange(previous, {owner, member}) == std::pair(owner, member));
    for (const int position : positions[owner]) sets.members[position].push_back(member);
  }
}

/// The union of the files in `role`, if there are any. `find` gives the positions of an owner, of `count`.
std::optional<Sets> gatherSets(Files& files, Role role, std::size_t count, const FindOwner& find) {
  if (std::ranges::count(files, role, &File::role) == 0) return {};
  Sets sets{{}, std::vector<std::vector<int>>(count)};
  Numbering members;
  for (File& file : files) {
    if (file.role() == role) addFile(file, find, members, sets);
  }
  sets.universe = members.texts;
  std::ranges::sort(sets.universe);
  noteCaseTwins(std::ranges::find(files, role, &File::role)->input, sets.universe);
  std::vector<int> rank;
  for (const std::string& member : members.texts) rank.push_back(positionIn(sets.universe, member));
  for (std::vector<int>& set : sets.members) {
    for (int& member : set) member = rank[member];
    sortDistinct(set);
  }
  return sets;
}

}  // namespace

void joinSets(Files& files, Naming& naming, Study& study) {
  for (const auto& [role, sets] : {std::pair{Role::targets, &study.targets}, {Role::tfs, &study.tfs}}) {
    if (std::ranges::count(files, role, &File::role) == 0) continue;
    MirnaLinker linker(naming.mirnaCatalog, study.mirnas, ownersIn(files, role), naming.options.keepNames);
    *sets = gatherSets(files, role, study.mirnas.size(), [&](Text owner) { return linker.find(owner); });
  }

  const Cells owners = ownersIn(files, Role::geneSets);
  Names pathways(owners.begin(), owners.end());
  sortDistinct(pathways);
  study.geneSets = gatherSets(files, Role::geneSets, pathways.size(),
                              [&](Text owner) { return std::vector{positionIn(pathways, owner)}; });

  for (const auto& [role, name] : {std::pair{Role::fingerprints, "structure"},
                                   {Role::sideEffects, "side-effects"},
                                   {Role::drugTargets, "drug-targets"}}) {
    auto sets =
        gatherSets(files, role, study.drugs.ids.size(), [&](Text owner) { return naming.drugs.positions(owner); });
    if (sets) study.drugs.sets[name] = std::move(*sets);
  }
}

}  // namespace mircause
