#pragma once

#include "study/layout/layout.hpp"
#include "study/layout/sample.hpp"

namespace mircause {

/// The role's name, as in the command's flags.
Text roleName(Role role);

/// What a file in this role should hold, for messages.
Text expectedContent(Role role);

bool takes(Role role, Shape shape);

/// The columns of names that a table in this role must have.
std::vector<Field> fieldsNeededBy(Role role);

/// What the rows, and the columns, of this role's pairs or matrix are. None for genes, samples and the like.
std::optional<Entity> rowEntity(Role role);
std::optional<Entity> columnEntity(Role role);

inline bool isSquare(Role role) { return rowEntity(role) && rowEntity(role) == columnEntity(role); }
inline bool isProfile(Role role) { return role == Role::expression || role == Role::pathways; }
/// Whether a matrix in this role can do without names for its columns.
inline bool hasBareColumns(Role role) { return isProfile(role) || role == Role::fingerprints; }
/// Whether it holds numbers, rather than links or names.
inline bool holdsValues(Role role) { return takes(role, Shape::grid) && !takes(role, Shape::indexPairs); }

/// A file's name without its folders and endings.
std::string fileStem(Text fileName);

/// The view that a file's name points to; else its stem, as a view of the user's own.
std::string viewNamedBy(Text fileName);

/// Sets the role of a matrix or of index pairs from the names of its rows and columns, or says why it has none.
void guessGridRole(Layout& layout, const Cells& rows, const Cells& columns, Text fileName);

/// Sets the role of any other shape, or says why it has none.
void guessRole(Layout& layout, const SampleColumns& columns, Text fileName);

}  // namespace mircause
