#include "api/registry.hpp"

namespace mircause {

void addEvaluationCommands(Registry&) {}

}  // namespace mircause
