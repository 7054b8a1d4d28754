#pragma once

#include "pipeline/job.hpp"
#include "pipeline/study_stages.hpp"
#include "results/export.hpp"
#include "results/rows.hpp"

/// Tables of results as stages, for miRNAs and for drugs alike.
namespace mircause {

Axis mirnaAxis(const Study& study);
Axis diseaseAxis(const Study& study);

struct TableStages {
  Stage<Axis> rows;
  Stage<Axis> columns;
  /// local<rankPairs>(scores, flags).
  Stage<Ranking> ranking;
  std::map<std::string, Stage<Ranking>> others;
};

PairTable openTable(Job& job, const TableStages& stages);

/// Refuses a page of more than 100,000 rows: those are for writeTable().
PairPage queryTable(Job& job, const TableStages& stages, const PairQuery& query);

struct Written {
  /// Matches before `offset` and `limit`.
  int total = 0;
};

/// Puts the rows in `output`. Without `header`, they continue an earlier part.
Written writeTable(Job& job, const TableStages& stages, const PairQuery& query, SheetFormat format, bool header,
                   std::string& output);

}  // namespace mircause
