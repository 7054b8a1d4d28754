#include "api/registry.hpp"

namespace mircause {

void addSimilarityCommands(Registry&) {}

}  // namespace mircause
