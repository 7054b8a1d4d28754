#pragma once

#include "pipeline/job.hpp"
#include "pipeline/study_stages.hpp"

namespace mircause {

/// What an engine keeps between commands.
class Workspace {
 public:
  Cache cache;

  /// The caller chooses the id, so that it can open the same study again in a new engine.
  void addStudy(int id, Study study);
  void closeStudy(int id);
  [[nodiscard]] const StudyStages& study(int id) const;

  /// The one T of this workspace, for the state of a group of commands.
  template <class T>
  T& state() {
    Value& slot = states_[erased::nameOf<T>()];
    if (!slot) slot = std::make_shared<T>();
    return *static_cast<T*>(const_cast<void*>(slot.get()));
  }

 private:
  void fitCache();

  std::map<int, StudyStages> studies_;
  std::map<std::string_view, Value> states_;
};

}  // namespace mircause
