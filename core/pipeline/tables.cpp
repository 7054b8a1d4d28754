#include "pipeline/tables.hpp"

#include "base/words.hpp"

namespace mircause {
namespace {

Selection select(Job& job, const TableStages& stages, const PairTable& table, const PairQuery& query) {
  if (!wantsSpecificOrder(query)) return selectPairs(table, table.ranking->order, query);
  return selectPairs(table, *job.get(local<specificOrder>(stages.ranking)), query);
}

}  // namespace

Axis mirnaAxis(const Study& study) {
  Axis axis{Entity::mirna, study.mirnas};
  for (const MirnaInfo& info : study.mirnaInfo) {
    axis.aliases.push_back(info.matureNames);
    axis.groups.push_back(info.group);
    axis.notes["mature"].push_back(joined(info.matureNames, " "));
  }
  return axis;
}

Axis diseaseAxis(const Study& study) { return {Entity::disease, study.diseases}; }

PairTable openTable(Job& job, const TableStages& stages) {
  std::vector<Stage<Ranking>> rankings{stages.ranking};
  for (const auto& [model, other] : stages.others) rankings.push_back(other);
  job.require(rankings);
  PairTable table{job.get(stages.rows), job.get(stages.columns), job.get(stages.ranking)};
  for (const auto& [model, other] : stages.others) table.others[model] = job.get(other);
  return table;
}

PairPage queryTable(Job& job, const TableStages& stages, const PairQuery& query) {
  const PairTable table = openTable(job, stages);
  const Selection selection = select(job, stages, table, query);
  if (selection.cells.size() > 100'000) {
    throw Error(ErrorCode::limit, numberText(selection.total) + R"( pairs match, and one query gives at most 100000. )"
                                                                R"(Set "limit" and "offset", or export them.)");
  }
  return describePairs(table, selection);
}

Written writeTable(Job& job, const TableStages& stages, const PairQuery& query, SheetFormat format, bool header,
                   std::string& output) {
  const PairTable table = openTable(job, stages);
  const Selection selection = select(job, stages, table, query);
  output = writePairs(table, selection, format, header);
  return {selection.total};
}

}  // namespace mircause
