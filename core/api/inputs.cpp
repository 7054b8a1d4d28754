#include "api/registry.hpp"

namespace mircause {

void addInputCommands(Registry&) {}

}  // namespace mircause
