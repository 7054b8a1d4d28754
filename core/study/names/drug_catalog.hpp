#pragma once

#include "study/names/roster.hpp"
#include "study/read/files.hpp"

namespace mircause {

/// Which drug names go with which ids, from the files that give both.
class DrugCatalog {
 public:
  explicit DrugCatalog(const Files& files);

  /// "CID:2244" for any way to write it, and for a name that the files give exactly one id; else the name.
  [[nodiscard]] Resolution resolve(Text typed) const;

  /// The readable name of a drug, or its id if it has none.
  [[nodiscard]] std::string nameOf(const std::string& id) const;

 private:
  /// By folded name.
  std::map<std::string, std::set<std::string>> ids_;
  std::map<std::string, std::string> spellings_;
  /// By id, the names that it has: those of a drug table first, then the shortest.
  std::map<std::string, std::set<std::tuple<bool, std::size_t, std::string>>> labels_;
};

}  // namespace mircause
