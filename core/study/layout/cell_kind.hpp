#pragma once

#include "study/evidence.hpp"
#include "study/report.hpp"
#include "study/text/strings.hpp"

/// What a cell, or a column of cells, looks like.
namespace mircause {

/// `number` includes yes and no; `bits` is a fingerprint written as one string of zeros and ones.
enum class CellKind { missing, number, bits, mirna, cid, text };

CellKind kindOf(Text cell);

/// A miRNA or a PubChem id: what only data, and no title or header of a list, has in a cell.
bool isIdentifier(Text cell);

/// Such as TP53, C14orf144 or Pten1.
bool looksLikeSymbol(Text cell);

bool looksLikeDisease(Text cell);

/// Reads "up-regulated", "decreased" and HMDD's categories, such as "tissue_expression_down".
Direction readDirection(Text cell);

/// The share of the cells that are not missing for which `holds` is true; 0 if all are missing.
double shareOf(const Cells& cells, bool (*holds)(Text));

/// The share of the cells that look like names of `entity`.
double likeness(const Cells& cells, Entity entity);

/// What the cells name, if they show it.
std::optional<Entity> entityOf(const Cells& cells);

/// Whether a table of `first` x `second` has been given the other way round.
bool isTurned(const Cells& rows, const Cells& columns, Entity first, std::optional<Entity> second);

}  // namespace mircause
