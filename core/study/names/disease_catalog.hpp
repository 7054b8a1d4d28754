#pragma once

#include "study/names/near_names.hpp"
#include "study/names/roster.hpp"
#include "study/read/files.hpp"

namespace mircause {

/// The headings of the disease tree, their synonyms, and the spellings that the study's own files use.
class DiseaseCatalog {
 public:
  explicit DiseaseCatalog(const Files& files);

  /// MeSH if there is a MeSH file, else the ontology if there is one. An ontology beside MeSH only gives synonyms.
  [[nodiscard]] std::optional<Role> treeRole() const { return treeRole_; }

  [[nodiscard]] bool isHeading(Text name) const { return headings_.contains(name); }

  /// The heading, where rules or a synonym give exactly one. Otherwise the name as typed, or as another row spells it.
  [[nodiscard]] Resolution resolve(Text typed) const;

  /// To search the disease headings and the `established` names.
  [[nodiscard]] NearNames nearNames(const Names& established) const;

 private:
  /// From a key to the distinct names that have it.
  using Lookup = TextMap<Cells>;

  void addSynonyms(const Term& term, const Lookup& treeIds, bool standsAlone);
  void addSpellings(const Files& files);
  [[nodiscard]] Cells headingsFor(Text name) const;

  std::optional<Role> treeRole_;
  /// With whether each is a disease.
  std::unordered_map<Text, bool> headings_;
  Lookup headingsByWords_;
  Lookup headingsByRule_;
  Lookup byId_;
  Lookup synonymsByWords_;
  Lookup synonymsByRule_;
  /// The one spelling of the names that share a word key, and by rule key, those of them that say "Neoplasms".
  TextMap<Text> spellings_;
  Lookup neoplasms_;
};

}  // namespace mircause
