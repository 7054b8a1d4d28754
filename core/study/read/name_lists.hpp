#pragma once

#include <list>

#include "study/read/input.hpp"

namespace mircause {

/// Gives each matrix and list of index pairs its name lists: those that its settings name, or else the only ones that
/// fit. An input without a role then gets one from those names.
void attachNameLists(std::list<Input>& inputs);

}  // namespace mircause
