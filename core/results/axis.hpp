#pragma once

#include <map>
#include <string_view>

#include "study/report.hpp"

namespace mircause {

/// The rows or the columns of a table of results.
struct Axis {
  Entity entity = Entity::mirna;
  Names names;
  /// Other names that a search finds each by: mature forms, or a drug's readable name. May be empty.
  std::vector<Names> aliases;
  /// For miRNAs, the name that the loci of each share. May be empty.
  Names groups;
  /// Further columns to show beside each name, by title.
  std::map<std::string, Names> notes;
};

/// The field `mirna`, `disease` or `drug` of a record.
template <class Record>
auto& byEntity(Record& record, Entity entity) {
  return entity == Entity::mirna ? record.mirna : entity == Entity::disease ? record.disease : record.drug;
}

/// 1 for each name that matches `text`, and for all if it is empty. Case and punctuation do not count.
/// An exact search needs a whole name or alias, with or without its species; any other needs each word somewhere.
std::vector<std::uint8_t> searchAxis(const Axis& axis, std::string_view text, bool exact);

/// The one name that `text` stands for in an exact search. Throws an Error if there is none, or several.
int findName(const Axis& axis, const std::string& text);

/// Each name's place in the order that people expect: without case, and with mir-9 before mir-10.
std::vector<int> naturalPlaces(const Names& names);

}  // namespace mircause
