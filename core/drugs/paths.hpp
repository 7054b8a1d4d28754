#pragma once

#include "drugs/models.hpp"
#include "study/evidence.hpp"

/// Why a drug and a disease are connected.
namespace mircause {

/// Whether a drug's scores rest on its own miRNAs, on those of similar drugs, or on no miRNA at all.
enum class DrugEvidence { own, borrowed, none };
constexpr auto enumNames(DrugEvidence) { return std::array{"own", "borrowed", "none"}; }

std::vector<DrugEvidence> drugEvidence(const Mask& drugMirna, const DrugScores& scores, bool leaveOneOut);

struct Carrier {
  int mirna = 0;
  double share = 0;
};

/// Every miRNA on a path from the drug to the disease, largest share first. The shares add up to 1.
std::vector<Carrier> carriersOf(const DrugScores& scores, int drug, int disease);

/// The direction that more findings report, or unknown on a tie.
Direction prevailingDirection(const std::vector<Direction>& findings);

/// Whether a drug moves a miRNA against a disease, or the same way.
enum class PathEffect { unknown, opposing, mimicking };
constexpr auto enumNames(PathEffect) { return std::array{"unknown", "opposing", "mimicking"}; }

PathEffect pathEffect(Direction byDrug, Direction byDisease);

}  // namespace mircause
