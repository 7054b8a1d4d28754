#pragma once

#include "results/query.hpp"
#include "results/sheet_writer.hpp"

namespace mircause {

/// One row per selected pair. Without `header`, it continues an earlier part.
std::string writePairs(const PairTable& table, const Selection& selection, SheetFormat format, bool header);

}  // namespace mircause
