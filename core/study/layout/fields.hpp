#pragma once

#include "study/layout/layout.hpp"
#include "study/layout/sample.hpp"

namespace mircause {

/// What each column holds, as far as its header or its cells leave no doubt.
std::vector<Field> evidentFields(const SampleColumns& columns);

/// The columns of names that have no field yet.
std::vector<int> spareColumns(const Layout& layout, const SampleColumns& columns);

/// Gives the fields that the layout's role needs to the columns that are left, where only one can be meant.
void completeFields(Layout& layout, const SampleColumns& columns, int lines);

}  // namespace mircause
