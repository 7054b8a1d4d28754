#include "api/registry.hpp"

namespace mircause {

void addDrugCommands(Registry&) {}

}  // namespace mircause
