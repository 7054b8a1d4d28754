#include "study/open.hpp"

#include "study/join/join.hpp"
#include "study/read/gather.hpp"

namespace mircause {

OpenedStudy openStudy(const std::vector<Source>& sources, const Documents& documents, const StudyOptions& options) {
  OpenedStudy opened;
  auto& [study, report] = opened;
  std::list<Input> inputs = gatherInputs(sources, documents, report.notes);
  Files files = readFiles(inputs);

  Naming naming(files, options);
  study.mirnas = naming.mirnas.names();
  study.diseases = naming.diseases.names();
  study.drugs.ids = naming.drugs.names();
  for (const auto join : {joinPairs, joinMatrices, joinMirnaData, joinSets, joinOntology}) join(files, naming, study);

  for (const Input& input : inputs) report.files.push_back(input.report());
  naming.report(report);
  summarise(study, report);
  return opened;
}

}  // namespace mircause
