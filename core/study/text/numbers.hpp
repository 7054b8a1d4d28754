#pragma once

#include "study/text/strings.hpp"

namespace mircause {

/// The decimal mark of a table. Where it is unknown, 1.234 has a decimal point and 1,234 cannot be read.
enum class DecimalMark { unknown, point, comma };

/// Empty, NA, NaN, NULL and the like.
bool isMissing(Text cell);

/// yes or no, true or false, causal or non-causal, 1 or 0.
std::optional<bool> readFlag(Text cell);

/// The decimal mark that a number shows beyond doubt: 0,95 and 1.234,5 have a comma, but 1,234 may have either.
DecimalMark markShownBy(Text cell);

/// A number as people and spreadsheets write it: 0.95, 0,95, 1 234,5, 9.5E-1, 95%, TRUE. It may be infinite.
std::optional<double> readNumber(Text cell, DecimalMark mark);

/// A PubMed or PubChem id, also after a spreadsheet has grouped its digits or given it an exponent that keeps them all.
std::optional<int> readId(Text cell);

/// 2-Sep, Sep-02, 2024-09-02 or 02/09/2024: what a spreadsheet makes of the gene SEPT2.
bool looksLikeDate(Text cell);

}  // namespace mircause
