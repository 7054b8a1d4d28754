#pragma once

#include "base/random.hpp"
#include "study/evidence.hpp"

namespace mircause::testing {

/// Causal and non-causal rows with PMIDs 1 to 1000, denser where miRNA and disease are equal modulo 3.
inline Evidence randomEvidence(Random& random, int mirnas, int diseases) {
  Evidence evidence{mirnas, diseases};
  for (int mirna = 0; mirna < mirnas; ++mirna) {
    for (int disease = 0; disease < diseases; ++disease) {
      for (const bool causal : {false, true}) {
        if (random.uniform() > (mirna % 3 == disease % 3 ? 0.45 : 0.06)) continue;
        evidence.rows.push_back({mirna, disease, causal, 1 + static_cast<int>(random.below(1000))});
      }
    }
  }
  return evidence;
}

}  // namespace mircause::testing
