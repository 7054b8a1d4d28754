#pragma once

#include "study/layout/layout.hpp"
#include "study/layout/sample.hpp"

namespace mircause {

/// FASTA, OBO and the other formats that show in their first lines.
std::optional<Shape> fixedShape(const Document& document, const std::vector<SampleRow>& rows);

/// Whether the rows are a name, a description and any number of members.
bool looksLikeSets(const std::vector<SampleRow>& rows, Text fileName, std::optional<Role> role);

/// Sets the header and the first row of a table, past its titles and comments.
void findHeader(Layout& layout, const Document& document, const std::vector<SampleRow>& rows);

/// Sets the shape of a table, and for a grid, where its names and values are.
void findTableShape(Layout& layout, const SampleColumns& columns, int lines);

}  // namespace mircause
