#include "api/workspace.hpp"

#include "pipeline/memory.hpp"

namespace mircause {

void Workspace::addStudy(int id, Study study) {
  studies_.insert_or_assign(id, StudyStages(std::move(study)));
  fitCache();
}

void Workspace::closeStudy(int id) { studies_.erase(id); }

const StudyStages& Workspace::study(int id) const {
  const auto found = studies_.find(id);
  if (found == studies_.end()) throw Error(ErrorCode::option, "This study has been closed.");
  return found->second;
}

void Workspace::fitCache() {
  double bytes = 0;
  for (const auto& [id, study] : studies_) bytes = std::max(bytes, cacheBudget(*study));
  cache.setBudget(static_cast<std::size_t>(bytes));
}

}  // namespace mircause
