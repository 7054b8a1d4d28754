#pragma once

#include <list>

#include "study/read/grid.hpp"
#include "study/read/links.hpp"
#include "study/read/mirbase.hpp"
#include "study/read/terms.hpp"

namespace mircause {

/// What an input holds, with its names still as typed. Its role decides which one part is filled.
struct File {
  Input& input;
  Links links;
  Grid grid;
  std::vector<MirnaRecord> records;
  std::vector<Term> terms;

  [[nodiscard]] Role role() const { return input.role(); }

  /// Visits each use of a name of `entity`. The link is null for a name of a matrix.
  void forEachName(Entity entity, const std::function<void(Text name, const Link*)>& visit) const;
};

using Files = std::vector<File>;

Files readFiles(std::list<Input>& inputs);

/// The one file in `role`, or null. Refuses two.
File* onlyFile(Files& files, Role role);

}  // namespace mircause
