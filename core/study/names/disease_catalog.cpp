#include "study/names/disease_catalog.hpp"

#include <tuple>

#include "study/names/disease_keys.hpp"

namespace mircause {
namespace {

void add(TextMap<Cells>& lookup, const std::string& key, Text name) {
  Cells& names = lookup[key];
  const auto place = std::ranges::lower_bound(names, name);
  if (place == names.end() || *place != name) names.insert(place, name);
}

Cells under(const TextMap<Cells>& lookup, Text key) {
  const auto found = lookup.find(key);
  return found == lookup.end() ? Cells() : found->second;
}

/// The lowest of these is the spelling to show: that of the reference study or a matrix, else the most like MeSH's.
auto spellingRank(Text name, bool settled) {
  int capitals = 0;
  for (const Text word : pieces(name, " -")) capitals += word.size() > 1 && isUpper(word[0]) && isLower(word[1]);
  return std::tuple(!settled, -capitals, !contains(name, ","), name.size(), name);
}

}  // namespace

DiseaseCatalog::DiseaseCatalog(const Files& files) {
  for (const File& file : files) {
    if (file.role() == Role::mesh || (file.role() == Role::ontology && !treeRole_)) treeRole_ = file.role();
  }
  for (const File& file : files) {
    if (file.role() != treeRole_) continue;
    for (const Term& term : file.terms) {
      headings_[term.name] |= term.disease;
      for (const Text id : term.ids) add(byId_, idKey(id), term.name);
    }
  }
  for (const auto& [heading, disease] : headings_) {
    add(headingsByWords_, wordKey(heading), heading);
    if (disease) add(headingsByRule_, ruleKey(heading), heading);
  }
  const Lookup treeIds = byId_;
  for (const File& file : files) {
    for (const Term& term : file.terms) {
      if (term.disease || !term.ids.empty())
        addSynonyms(term, treeIds, file.input.layout.shape != Shape::obo || !treeRole_);
    }
  }
  addSpellings(files);
}

Cells DiseaseCatalog::headingsFor(Text name) const {
  if (const auto exact = headings_.find(name); exact != headings_.end()) return {exact->first};
  const Cells byWords = under(headingsByWords_, wordKey(name));
  return byWords.empty() ? under(headingsByRule_, ruleKey(name)) : byWords;
}

/// A term's names all stand for the heading that its own name leads to, or else its ids, or else its synonyms. With
/// none, they stand for its own name if it `standsAlone`.
void DiseaseCatalog::addSynonyms(const Term& term, const Lookup& treeIds, bool standsAlone) {
  if (term.synonyms.empty() && term.ids.empty()) return;
  Cells targets = headingsFor(term.name);
  const auto tryEach = [&](const Cells& names, const auto& find) {
    if (!targets.empty()) return;
    for (const Text name : names) std::ranges::copy(find(name), std::back_inserter(targets));
    sortDistinct(targets);
  };
  tryEach(term.ids, [&](Text id) { return under(treeIds, idKey(id)); });
  tryEach(term.synonyms, [&](Text synonym) { return headingsFor(synonym); });
  if (targets.empty() && standsAlone) targets = {term.name};
  if (targets.size() != 1) return;
  for (const Text id : term.ids) {
    if (!treeIds.contains(idKey(id))) add(byId_, idKey(id), targets[0]);
  }
  Cells names = term.synonyms;
  names.push_back(term.name);
  for (const Text name : names) {
    add(synonymsByWords_, wordKey(name), targets[0]);
    if (term.disease) add(synonymsByRule_, ruleKey(name), targets[0]);
  }
}

void DiseaseCatalog::addSpellings(const Files& files) {
  std::unordered_map<Text, bool> settled;
  for (const File& file : files) {
    if (!file.input.givesNames()) continue;
    file.forEachName(Entity::disease, [&](Text name, const Link* link) {
      settled[name] |= !link || link->heading || file.input.isReference();
    });
  }
  for (const auto& [name, isSettled] : settled) {
    Text& best = spellings_.try_emplace(wordKey(name), name).first->second;
    if (spellingRank(name, isSettled) < spellingRank(best, settled.at(best))) best = name;
  }
  for (const auto& [key, name] : spellings_) {
    if (contains(key, "neoplasms ")) add(neoplasms_, ruleKey(name), name);
  }
}

Resolution DiseaseCatalog::resolve(Text typed) const {
  if (headings_.contains(typed)) return {{std::string(typed)}};
  const std::string words = wordKey(typed);
  const std::string rule = ruleKey(typed);
  const std::pair<Cells, Text> attempts[] = {
      {under(byId_, idKey(typed)), "its id"},
      {under(headingsByWords_, words), "the same words as the heading"},
      {under(synonymsByWords_, words), "a synonym"},
      {under(headingsByRule_, rule), "the usual wording of the heading"},
      {under(synonymsByRule_, rule), "the usual wording of a synonym"},
  };
  Resolution result;
  for (auto [names, why] : attempts) {
    const auto sameOrder = [&](Text name) { return fold(name) == fold(typed); };
    if (std::ranges::count_if(names, sameOrder) == 1) names = {*std::ranges::find_if(names, sameOrder)};
    if (names.size() == 1)
      return {
          {tidy(names[0])}, names[0] == typed ? "" : std::string(why), {}, treeRole_ && !headings_.contains(names[0])};
    result.alternatives.assign(names.begin(), names.end());
    if (!names.empty()) break;
  }
  const auto spelled = spellings_.find(words);
  Text name = spelled == spellings_.end() ? typed : spelled->second;
  if (const Cells neoplasms = under(neoplasms_, rule); neoplasms.size() == 1) name = neoplasms[0];
  result.names = {tidy(name)};
  result.doubtful = treeRole_ || !result.alternatives.empty();
  if (!result.alternatives.empty()) {
    result.why = "several headings fit: kept as typed";
  } else if (treeRole_) {
    result.why = "not in the disease tree, so it has no similarity data from there";
  } else if (result.names[0] != typed) {
    result.why = "as other rows spell it";
  }
  return result;
}

NearNames DiseaseCatalog::nearNames(const Names& established) const {
  Names names;
  for (const std::string& name : established) {
    if (!treeRole_ || headings_.contains(name)) names.push_back(name);
  }
  for (const auto& [heading, disease] : headings_) {
    if (disease) names.emplace_back(heading);
  }
  sortDistinct(names);
  Names keys;
  for (const std::string& name : names) keys.push_back(ruleKey(name));
  return {std::move(names), keys};
}

}  // namespace mircause
