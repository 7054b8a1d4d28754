#pragma once

#include "pipeline/stage.hpp"
#include "study/study.hpp"

namespace mircause {

/// A study with its parts as constant stages. Each part is hashed by content when it is first needed, so two studies
/// share whatever was computed from the parts they have in common.
class StudyStages {
 public:
  explicit StudyStages(Study study) : study_(std::make_shared<const Study>(std::move(study))) {}

  const Study* operator->() const { return study_.get(); }
  const Study& operator*() const { return *study_; }

  /// The stage of something that lives inside the study, such as part(study->evidence) or part(*study->targets).
  template <class T>
  Stage<T> part(const T& member) const {
    NodePointer& node = parts_[{&member, erased::nameOf<T>()}];
    if (!node) node = Stage<T>(std::shared_ptr<const T>(study_, &member)).node();
    return Stage<T>(node);
  }

  /// The stage of derive(study), for what is small and quick to derive.
  template <auto derive>
  auto derived() const {
    using Result = decltype(derive(*study_));
    NodePointer& node = parts_[{reinterpret_cast<const void*>(derive), "derived"}];
    if (!node) node = Stage<Result>(derive(*study_)).node();
    return Stage<Result>(node);
  }

 private:
  std::shared_ptr<const Study> study_;
  mutable std::map<std::pair<const void*, std::string_view>, NodePointer> parts_;
};

}  // namespace mircause
