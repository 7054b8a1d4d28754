#include "pipeline/drug_structures.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace mircause {
namespace {

constexpr int mostNotes = 20;

Sets setsOf(const std::vector<Fingerprint>& fingerprints) {
  std::map<int, int> positions;
  Sets sets;
  for (const Fingerprint& fingerprint : fingerprints) {
    std::vector<int>& members = sets.members.emplace_back();
    for (const int bit : fingerprint.bits) {
      const auto [entry, isNew] = positions.try_emplace(bit, positions.size());
      if (isNew) sets.universe.push_back(std::to_string(bit));
      members.push_back(entry->second);
    }
    std::ranges::sort(members);
  }
  return sets;
}

}  // namespace

StructureReport addStructures(DrugLayer& drugs, const std::vector<Fingerprint>& fingerprints) {
  StructureReport report{{Entity::drug, drugs.sets.contains("structure") ? "smiles" : "structure"}};
  int unread = 0;
  for (std::size_t drug = 0; drug < drugs.ids.size(); ++drug) {
    const auto& [bits, problem] = fingerprints.at(drug);
    if (bits.empty()) report.coverage.missing.push_back(drugs.ids[drug]);
    if (problem.empty() || ++unread > mostNotes) continue;
    report.notes.push_back("The SMILES of " + drugs.info[drug].name + " cannot be read (" + problem +
                           "), so its structure is not used. Correct it in the table of drugs.");
  }
  if (unread > mostNotes) report.notes.push_back(numberText(unread - mostNotes) + " more SMILES cannot be read.");
  report.coverage.covered = static_cast<int>(drugs.ids.size() - report.coverage.missing.size());
  if (report.coverage.covered > 0) drugs.sets[report.coverage.name] = setsOf(fingerprints);
  return report;
}

}  // namespace mircause
