#pragma once

#include "study/study.hpp"

/// What a run will need, known before it starts. All sizes are in bytes.
namespace mircause {

/// Room for the stages of two or three runs on `study`.
double cacheBudget(const Study& study);

struct MemoryNeed {
  double coordinator = 0;
  double worker = 0;
};

/// An upper estimate for any model on `study`.
MemoryNeed memoryNeed(const Study& study);

/// How many workers fit in `available` beside the coordinator. If none does, throws an Error that says what to reduce.
int workersThatFit(const Study& study, double available);

/// Whether the coordinator has room to compute the tasks itself.
bool fitsInOneWorker(const Study& study);

}  // namespace mircause
