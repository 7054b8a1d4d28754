#pragma once

#include "study/names/mirna_name.hpp"
#include "study/names/roster.hpp"
#include "study/read/files.hpp"

namespace mircause {

/// The study's species, and what miRBase's files say about its names.
class MirnaCatalog {
 public:
  MirnaCatalog(const Files& files, const StudyOptions& options);

  [[nodiscard]] const std::string& species() const { return species_; }

  /// The names in a cell, with accessions looked up and the study's prefix where they have none.
  [[nodiscard]] std::vector<MirnaName> parse(Text typed) const;
  /// Whether a name, or for one without a prefix the species cell beside it, is of another species.
  [[nodiscard]] bool isForeign(Text typed, Text speciesCell = {}) const;

  /// The name of a typed miRNA in the study. Aliases never rename a well-formed name: they only offer the newer one.
  [[nodiscard]] Resolution resolve(Text typed) const;

  /// The names that miRBase now has for this precursor: itself, unless it is only an old name.
  [[nodiscard]] std::vector<MirnaName> currentPrecursors(const MirnaName& name) const;
  /// The current name of a mature form, in lower case.
  [[nodiscard]] std::string currentMature(const MirnaName& name) const;
  /// The precursors that the GFF3 file gives a mature form, or null.
  [[nodiscard]] const Names* lociOf(const MirnaName& mature) const;
  [[nodiscard]] bool isMapped(const std::string& precursor) const { return mapped_.contains(precursor); }

 private:
  [[nodiscard]] Text lookUp(Text typed) const;
  [[nodiscard]] std::string chooseSpecies(const Files& files) const;
  void learn(const MirnaRecord& record);

  const StudyOptions& options_;
  std::string species_;
  std::unordered_map<Text, Text> nameOfAccession_;
  /// Precursors, their groups and mature forms, in lower case.
  std::set<std::string> current_;
  std::set<std::string> currentMatures_;
  /// From an old precursor or group to current precursors, as precursors' and as mature forms' histories have it.
  std::map<std::string, Names> renamed_[2];
  std::map<std::string, Names> renamedMatures_;
  std::map<std::string, Names> lociOfMature_;
  std::set<std::string> mapped_;
};

/// Those of `known` that differ from `name` by one slip of the hand, or only in letter or locus.
Names nearMirnas(const std::string& name, const Names& known);

}  // namespace mircause
