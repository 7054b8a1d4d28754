#include "study/names/drug_catalog.hpp"

#include "study/names/mirna_name.hpp"

namespace mircause {

DrugCatalog::DrugCatalog(const Files& files) {
  for (const File& file : files) {
    if (!file.input.givesNames()) continue;
    file.forEachName(Entity::drug, [&](Text typed, const Link* link) {
      const std::string id = parseCid(typed, true).value_or(tidy(typed));
      std::string& spelling = spellings_.try_emplace(fold(id), id).first->second;
      spelling = std::min(spelling, id);
      if (!link || link->label.empty()) return;
      ids_[fold(link->label)].insert(fold(id));
      labels_[fold(id)].emplace(file.role() != Role::drugs, link->label.size(), tidy(link->label));
    });
  }
}

Resolution DrugCatalog::resolve(Text typed) const {
  if (const auto cid = parseCid(typed, true)) return {{*cid}, *cid == typed ? "" : "its PubChem CID"};
  const std::string key = fold(typed);
  Names ids;
  if (const auto found = ids_.find(key); found != ids_.end() && !labels_.contains(key)) {
    for (const std::string& id : found->second) ids.push_back(spellings_.at(id));
  }
  if (ids.size() == 1) return {ids, "the id that other rows give this name"};
  const auto spelled = spellings_.find(key);
  const std::string name = spelled == spellings_.end() ? tidy(typed) : spelled->second;
  if (!ids.empty()) return {{name}, "several ids have this name: kept as typed", ids, true};
  return {{name}, name == typed ? "" : "as other rows spell it"};
}

std::string DrugCatalog::nameOf(const std::string& id) const {
  const auto found = labels_.find(fold(id));
  return found == labels_.end() ? id : std::get<std::string>(*found->second.begin());
}

}  // namespace mircause
