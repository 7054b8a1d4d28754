#include "study/names/mirna_catalog.hpp"

#include "base/error.hpp"

namespace mircause {
namespace {

/// One letter added, dropped or changed, or two neighbours swapped.
bool oneSlipApart(Text a, Text b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  return std::max(a.size(), b.size()) == 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

void addDistinct(Names& names, const std::string& name) {
  names.push_back(name);
  sortDistinct(names);
}

}  // namespace

MirnaCatalog::MirnaCatalog(const Files& files, const StudyOptions& options) : options_(options) {
  for (const File& file : files) {
    for (const MirnaRecord& record : file.records) {
      if (!record.accession.starts_with("MI")) continue;
      // Where files disagree, the choice must not depend on their order.
      Text& name = nameOfAccession_[record.accession];
      name = std::max(name, record.name);
    }
  }
  species_ = options.species.empty() ? chooseSpecies(files) : speciesPrefix(options.species);
  if (const auto test = parseMirna(species_ + "-mir-1"); !test || test->species != species_) {
    throw Error(ErrorCode::option,
                sentence("The species ", quote(options.species), " should be a miRBase prefix such as hsa or mmu."));
  }
  for (const File& file : files) {
    for (const MirnaRecord& record : file.records) {
      if (!isForeign(record.name)) learn(record);
    }
  }
}

Text MirnaCatalog::lookUp(Text typed) const {
  const auto accession = parseAccession(typed);
  const auto found = accession ? nameOfAccession_.find(*accession) : nameOfAccession_.end();
  return found == nameOfAccession_.end() ? typed : found->second;
}

/// The prefix of the most names in the reference study, or else in the user's files. Failing both, reference files
/// that hold many species are read for the human names.
std::string MirnaCatalog::chooseSpecies(const Files& files) const {
  enum Voters { referenceStudy, ownFiles, otherFiles };
  for (const Voters voters : {referenceStudy, ownFiles, otherFiles}) {
    std::set<std::pair<Text, Text>> seen;
    for (const File& file : files) {
      if (voters != (!file.input.givesNames() ? otherFiles : file.input.isReference() ? referenceStudy : ownFiles))
        continue;
      file.forEachName(Entity::mirna,
                       [&](Text name, const Link* link) { seen.emplace(name, link ? link->species : ""); });
      for (const MirnaRecord& record : file.records) {
        if (record.name.starts_with("hsa-")) return "hsa";
        seen.emplace(record.name, "");
      }
    }
    std::map<std::string, int> votes;
    for (const auto& [typed, cell] : seen) {
      const auto names = parseMirnas(lookUp(typed));
      if (names.empty()) continue;
      const std::string prefix = names[0].species.empty() ? speciesPrefix(cell) : names[0].species;
      if (const auto test = parseMirna(prefix + "-mir-1"); test && test->species == prefix && !prefix.empty())
        ++votes[prefix];
    }
    if (votes.empty()) continue;
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    const int human = votes.contains("hsa") ? votes.at("hsa") : 0;
    return human == best->second || (voters == otherFiles && human > 0) ? "hsa" : best->first;
  }
  return "hsa";
}

void MirnaCatalog::learn(const MirnaRecord& record) {
  for (const MirnaName& name : parse(record.name)) {
    current_.insert({name.precursor(), name.group()});
    if (record.mature) currentMatures_.insert(name.withArm());
    if (record.locus) mapped_.insert(name.precursor());
    for (const MirnaName& locus : parse(record.precursor))
      addDistinct(lociOfMature_[name.withArm()], locus.precursor());
    for (const Text earlier : pieces(record.history, ";\t")) {
      const auto old = parseMirna(earlier);
      if (!old || old->species != species_) continue;
      addDistinct(renamed_[record.mature][old->precursor()], name.precursor());
      addDistinct(renamed_[record.mature][old->group()], name.precursor());
      if (record.mature) addDistinct(renamedMatures_[old->withArm()], name.withArm());
    }
  }
}

std::vector<MirnaName> MirnaCatalog::parse(Text typed) const {
  std::vector<MirnaName> names = parseMirnas(lookUp(typed));
  for (MirnaName& name : names) {
    if (name.species.empty()) name.species = species_;
  }
  return names;
}

bool MirnaCatalog::isForeign(Text typed, Text speciesCell) const {
  // Most rows of miRBase's files are settled by their first letters.
  const std::size_t hyphen = typed.find('-');
  if (hyphen == 3 && std::ranges::all_of(typed.substr(0, 3), isLower) &&
      isOneOf(typed.substr(4, 3), "miR mir MIR let") && !isOneOf(typed.substr(0, 3), "pre pri mir")) {
    return typed.substr(0, 3) != species_;
  }
  const auto names = parseMirnas(lookUp(typed));
  if (!names.empty() && !names[0].species.empty()) return names[0].species != species_;
  return !speciesCell.empty() && speciesPrefix(speciesCell) != species_;
}

Resolution MirnaCatalog::resolve(Text typed) const {
  const std::vector<MirnaName> names = parse(typed);
  if (names.empty()) {
    const bool accession = parseAccession(typed).has_value();
    return {{tidy(typed)},
            accession ? "an accession that no loaded miRBase file has" : "not a miRBase name: kept as typed",
            {},
            true};
  }
  if (std::ranges::any_of(names, [&](const MirnaName& name) { return name.species != species_; }))
    return {{}, "another species"};
  Resolution result;
  for (const MirnaName& name : names) {
    if (options_.keepNames) {
      result.names.push_back(names.size() == 1 ? tidy(lookUp(typed)) : name.spelled());
    } else {
      result.names.push_back(options_.mergeLoci ? name.group() : name.precursor());
    }
    const std::vector<MirnaName> now = currentPrecursors(name);
    const bool old = now[0].precursor() != name.precursor();
    for (const MirnaName& newer : old ? now : std::vector<MirnaName>())
      result.alternatives.push_back(newer.precursor());
    if (old) {
      result.why = "an old name: kept, with the data of the newer one";
    } else if (!name.regular && !current_.contains(name.precursor())) {
      result.why = "an unusual miRNA name";
    } else if (!current_.empty() && !current_.contains(name.group())) {
      result.why = "not in the loaded miRBase files";
    }
  }
  result.doubtful = !result.why.empty();
  sortDistinct(result.names);
  if (result.doubtful || result.names == Names{std::string(typed)}) return result;
  if (names.size() > 1) {
    result.why = "several miRNAs in one name";
  } else if (lookUp(typed) != typed) {
    result.why = "its accession";
  } else if (options_.mergeLoci && !names[0].locus.empty()) {
    result.why = "loci are merged";
  } else {
    result.why = names[0].mature && !options_.keepNames ? "the precursor of this mature name" : "miRBase's spelling";
  }
  return result;
}

std::vector<MirnaName> MirnaCatalog::currentPrecursors(const MirnaName& name) const {
  const std::string precursor = name.precursor();
  if (current_.contains(precursor)) return {name};
  for (const auto& renamed : renamed_) {
    const auto found = renamed.find(precursor);
    if (found == renamed.end()) continue;
    std::vector<MirnaName> names;
    for (const std::string& newer : found->second) {
      if (auto parsed = parseMirna(newer)) names.push_back(std::move(*parsed));
    }
    if (!names.empty()) return names;
  }
  return {name};
}

std::string MirnaCatalog::currentMature(const MirnaName& name) const {
  std::string mature = name.withArm();
  const auto found = renamedMatures_.find(mature);
  return currentMatures_.contains(mature) || found == renamedMatures_.end() || found->second.size() > 1
             ? mature
             : found->second[0];
}

const Names* MirnaCatalog::lociOf(const MirnaName& mature) const {
  const auto found = lociOfMature_.find(currentMature(mature));
  return found == lociOfMature_.end() ? nullptr : &found->second;
}

Names nearMirnas(const std::string& name, const Names& known) {
  const auto parsed = parseMirna(name);
  const std::string family = parsed ? parsed->family() : name;
  const std::string plain = fold(name);
  // The family first, then names that are one character shorter, as most slips add one.
  std::vector<std::pair<int, Text>> near;
  for (const std::string& other : known) {
    const bool kin = other.starts_with(family) && (other.size() == family.size() || !isDigit(other[family.size()]));
    const Text bare = Text(other).substr(other.find('-') + 1);
    if (kin || oneSlipApart(plain, other) || oneSlipApart(plain, bare))
      near.emplace_back(kin ? 0 : other.size() < name.size() ? 1 : 2, other);
  }
  std::ranges::sort(near);
  Names names;
  for (std::size_t at = 0; at < std::min<std::size_t>(near.size(), 6); ++at) names.emplace_back(near[at].second);
  return names;
}

}  // namespace mircause
