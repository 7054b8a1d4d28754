#pragma once

#include "study/names/disease_catalog.hpp"
#include "study/names/drug_catalog.hpp"
#include "study/names/mirna_catalog.hpp"

namespace mircause {

/// The names of a study, settled from all its files, and where each typed name stands among them.
class Naming {
 public:
  /// Takes out of `files` the rows whose names are left out.
  Naming(Files& files, const StudyOptions& options);
  Naming(const Naming&) = delete;

  const StudyOptions& options;
  const MirnaCatalog mirnaCatalog;
  const DiseaseCatalog diseaseCatalog;
  const DrugCatalog drugCatalog;
  Roster mirnas;
  Roster diseases;
  Roster drugs;
  /// The names of the files other than those of drug-miRNA pairs.
  Names otherMirnas;
  Names otherDrugs;

  Roster& roster(Entity entity) {
    return entity == Entity::mirna ? mirnas : entity == Entity::disease ? diseases : drugs;
  }

  /// For a miRNA of a drug-miRNA file that the other files have only as loci, those loci; else none.
  Names lociStandingFor(Text typed);

  void report(InputReport& report) const;

 private:
  void dropLeftOut(File& file);
  void admit(File& file);
  void admitReferenceNames(const Files& files);
};

}  // namespace mircause
