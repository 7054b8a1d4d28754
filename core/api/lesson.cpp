#include "api/registry.hpp"
#include "lesson/likeness.hpp"
#include "lesson/networks.hpp"
#include "lesson/scores.hpp"
#include "lesson/trial.hpp"

namespace mircause {
namespace {

/// A step needs no study and no workers.
template <auto step, class Request>
auto command(const Request& request, Call&) {
  return step(request);
}

LessonWorld world(const Nothing&, Call&) { return lessonWorld(); }

}  // namespace

void addLessonCommands(Registry& registry) {
  registry.add("lessonWorld", world);
  registry.add("lessonSequences", command<lessonSequences, LessonSequences>);
  registry.add("lessonDiseases", command<lessonDiseases, LessonDiseases>);
  registry.add("lessonNetwork", command<lessonNetwork, LessonThreshold>);
  registry.add("lessonWalk", command<lessonWalk, LessonWalk>);
  registry.add("lessonImputation", command<lessonImputation, LessonImputation>);
  registry.add("lessonSmoothing", command<lessonSmoothing, LessonLabels>);
  registry.add("lessonDrugs", command<lessonDrugs, LessonDrugWalk>);
  registry.add("lessonTrial", command<lessonTrial, LessonTrial>);
}

}  // namespace mircause
