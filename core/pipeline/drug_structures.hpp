#pragma once

#include "study/report.hpp"
#include "study/study.hpp"

/// The core has no chemistry: its host turns each SMILES into bits, and hands them back.
namespace mircause {

/// What became of one drug's SMILES. Both are empty for a drug that has none.
struct Fingerprint {
  std::vector<int> bits;
  /// Why it could not be read.
  std::string problem;
};

struct StructureReport {
  Coverage coverage;
  std::vector<std::string> notes;
};

/// Adds one fingerprint per drug as the component "structure", or "smiles" if a file already gave that.
StructureReport addStructures(DrugLayer& drugs, const std::vector<Fingerprint>& fingerprints);

}  // namespace mircause
