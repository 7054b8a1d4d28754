#include "api/registry.hpp"

namespace mircause {

void addPredictionCommands(Registry&) {}

}  // namespace mircause
