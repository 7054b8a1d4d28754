#include "study/join/naming.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/layout/roles.hpp"
#include "study/names/disease_keys.hpp"

namespace mircause {
namespace {

constexpr Entity entities[] = {Entity::mirna, Entity::disease, Entity::drug};

bool isMirnaReference(Role role) {
  return role == Role::hairpins || role == Role::matures || role == Role::targets || role == Role::tfs ||
         isProfile(role);
}

void checkLimits(const Names& mirnas, const Names& diseases, const Names& drugs) {
  for (const auto& [names, what] : {std::pair{&mirnas, " miRNAs"}, {&diseases, " diseases"}, {&drugs, " drugs"}}) {
    if (std::ssize(*names) <= limits.names) continue;
    throw Error(ErrorCode::limit,
                sentence("The files name ", names->size(), what, ", and the limit is ", limits.names, "."));
  }
  const auto rows = std::max(std::ssize(mirnas), std::ssize(drugs));
  if (rows * std::ssize(diseases) <= limits.pairs) return;
  throw Error(ErrorCode::limit, sentence("The files make ", rows, " by ", diseases.size(), " pairs, and the limit is ",
                                         limits.pairs, ". Leave out some of the names."));
}

}  // namespace

Naming::Naming(Files& files, const StudyOptions& options)
    : options(options),
      mirnaCatalog(files, options),
      diseaseCatalog(files),
      drugCatalog(files),
      mirnas(options.choices.mirnas, [this](Text typed) { return mirnaCatalog.resolve(typed); }),
      diseases(options.choices.diseases, [this](Text typed) { return diseaseCatalog.resolve(typed); }),
      drugs(options.choices.drugs, [this](Text typed) { return drugCatalog.resolve(typed); }) {
  for (File& file : files) {
    dropLeftOut(file);
    if (file.role() != Role::drugMirna) admit(file);
  }
  otherMirnas = mirnas.admitted();
  otherDrugs = drugs.admitted();
  for (File& file : files) {
    if (file.role() == Role::drugMirna) admit(file);
  }
  if (options.referenceNames) admitReferenceNames(files);
  for (const Entity entity : entities) roster(entity).settle();
  checkLimits(mirnas.names(), diseases.names(), drugs.names());
}

/// A row that is left out for one of its names must not bring the other into the study.
void Naming::dropLeftOut(File& file) {
  Input& input = file.input;
  const std::optional<Entity> sides[] = {rowEntity(file.role()), columnEntity(file.role())};
  const bool byRoster = !isMirnaReference(file.role());
  std::map<std::pair<Text, Text>, bool> foreign;
  const auto isForeign = [&](Text typed, Text species) {
    const auto [known, added] = foreign.try_emplace({typed, species});
    if (added)
      known->second = mirnaCatalog.isForeign(typed, species) && !options.choices.mirnas.contains(std::string(typed));
    return known->second;
  };
  std::erase_if(file.links.rows, [&](const Link& link) {
    for (const int side : {0, 1}) {
      if (!sides[side]) continue;
      const Text typed = side == 0 ? link.left : link.right;
      Roster& names = roster(*sides[side]);
      if (byRoster && names.resolve(typed).names.empty()) {
        if (input.givesNames()) names.mention(typed, input);
        input.leaveOut(link.line, names.absence(typed));
        return true;
      }
      if (sides[side] == Entity::mirna && (!byRoster || !link.species.empty()) && isForeign(typed, link.species)) {
        input.leaveOut(link.line, "another species");
        return true;
      }
    }
    return false;
  });
}

void Naming::admit(File& file) {
  if (!file.input.givesNames()) return;
  for (const Entity entity : entities) {
    file.forEachName(entity, [&](Text typed, const Link*) {
      if (entity == Entity::mirna && file.role() == Role::drugMirna && !lociStandingFor(typed).empty()) {
        mirnas.mention(typed, file.input);
      } else {
        roster(entity).admit(typed, file.input);
      }
    });
  }
}

void Naming::admitReferenceNames(const Files& files) {
  const bool wantsMirnas = mirnas.admitted().empty();
  const bool wantsDiseases = diseases.admitted().empty();
  const bool hairpins = std::ranges::count(files, Role::hairpins, &File::role) > 0;
  for (const File& file : files) {
    const auto admitMirna = [&](Text typed, const Link* link) {
      if (link || !mirnaCatalog.isForeign(typed)) mirnas.admit(typed, file.input);
    };
    if (wantsMirnas && isMirnaReference(file.role()) && !(hairpins && file.role() == Role::matures)) {
      file.forEachName(Entity::mirna, admitMirna);
      for (const MirnaRecord& record : file.records) admitMirna(record.name, nullptr);
    }
    for (const Term& term : file.terms) {
      if (wantsDiseases && term.disease && file.role() == diseaseCatalog.treeRole())
        diseases.admit(term.name, file.input);
    }
  }
}

Names Naming::lociStandingFor(Text typed) {
  const Names& names = mirnas.resolve(typed).names;
  if (names.size() != 1 || positionIn(otherMirnas, names[0]) >= 0) return {};
  const std::string prefix = names[0] + "-";
  Names loci;
  for (auto other = std::ranges::lower_bound(otherMirnas, prefix);
       other != otherMirnas.end() && other->starts_with(prefix); ++other) {
    if (allDigits(Text(*other).substr(prefix.size()))) loci.push_back(*other);
  }
  return loci;
}

void Naming::report(InputReport& report) const {
  report.species = mirnaCatalog.species();
  const Names knownMirnas = mirnas.established();
  report.mirnas = mirnas.report([&](const std::string& name) { return nearMirnas(name, knownMirnas); });

  // Most studies have no name to search for, so the index is built when the first is.
  std::optional<NearNames> near;
  report.diseases = diseases.report([&](const std::string& name) {
    if (diseaseCatalog.isHeading(name)) return Names();
    if (!near) near = diseaseCatalog.nearNames(diseases.established());
    return near->find(ruleKey(name));
  });
  near.reset();
  report.drugs = drugs.report([&](const std::string& name) {
    if (parseCid(name, false)) return Names();
    if (!near) {
      Names ids = drugs.established();
      Names labels;
      for (const std::string& id : ids) labels.push_back(drugCatalog.nameOf(id));
      near.emplace(std::move(ids), labels);
    }
    return near->find(name);
  });
}

}  // namespace mircause
