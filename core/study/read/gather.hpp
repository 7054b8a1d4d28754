#pragma once

#include <list>

#include "study/read/input.hpp"

namespace mircause {

/// The documents to read, each with a role that fits its shape, and with its name lists if it has no names. They are
/// in the order of the sources. `notes` gets the sheets that were passed over.
std::list<Input> gatherInputs(const std::vector<Source>& sources, const Documents& documents,
                              std::vector<std::string>& notes);

}  // namespace mircause
