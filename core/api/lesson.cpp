#include "api/registry.hpp"

namespace mircause {

void addLessonCommands(Registry&) {}

}  // namespace mircause
