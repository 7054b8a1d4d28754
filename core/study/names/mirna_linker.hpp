#pragma once

#include "study/names/mirna_catalog.hpp"

namespace mircause {

/// Finds the study's miRNAs that the entries of one reference file give data to. A name takes the data of its loci and
/// of its mature forms, and a locus those of the mature forms that it shares with the others.
class MirnaLinker {
 public:
  /// With `exactFirst`, a study name that is among the `entries` takes the data of that entry alone.
  MirnaLinker(const MirnaCatalog& catalog, const Names& mirnas, const Cells& entries, bool exactFirst);

  /// Sorted positions among the study's miRNAs.
  const std::vector<int>& find(Text entry);

 private:
  struct Member {
    std::string precursor;
    bool hasArm = false;
  };

  void collect(const MirnaName& entry, std::vector<int>& found) const;
  [[nodiscard]] std::string exactKey(const MirnaName& name) const;

  const MirnaCatalog& catalog_;
  std::vector<Member> members_;
  /// By the exact name, by the current precursor, and for loci by their group.
  TextMap<std::vector<int>> byName_;
  TextMap<std::vector<int>> byPrecursor_;
  TextMap<std::vector<int>> lociByGroup_;
  TextMap<std::vector<int>> found_;
};

}  // namespace mircause
