#include "pipeline/memory.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/words.hpp"

namespace mircause {
namespace {

constexpr double megabyte = 1 << 20;
/// A 32-bit module can address 4 GB, and needs some of it for gaps between blocks.
constexpr double addressable = 3500 * megabyte;
/// A worker with nothing to do.
constexpr double idle = 40 * megabyte;

/// The cells of the matrices that a run works on.
struct Cells {
  double mirnas, diseases, drugs, pairs;
};

Cells cellsOf(const Study& study) {
  const double mirnas = study.mirnas.size(), diseases = study.diseases.size(), drugs = study.drugs.ids.size();
  return {mirnas * mirnas, diseases * diseases, drugs * drugs, mirnas * diseases + drugs * (mirnas + diseases)};
}

double viewCount(const Study& study) {
  return 1.0 + study.views.size() + (study.sequences.empty() ? 0 : 4) + study.targets.has_value() +
         study.tfs.has_value() + study.expression.has_value() + (study.pathways || study.geneSets);
}

}  // namespace

double cacheBudget(const Study& study) {
  const Cells cells = cellsOf(study);
  return std::clamp(128 * (cells.mirnas + cells.diseases + cells.drugs + cells.pairs), 8 * megabyte, 640 * megabyte);
}

MemoryNeed memoryNeed(const Study& study) {
  const Cells cells = cellsOf(study);
  const double views = viewCount(study);
  const double sides = cells.diseases + cells.drugs * (1 + study.drugs.similarities.size() + study.drugs.sets.size());
  // The coordinator holds each similarity in double and in single precision, one matrix of scores per view, and the
  // ranking. The solver works on a few copies of its network and its labels; the learned model reads every view.
  const double stages = 14 * (views * cells.mirnas + sides) + (4 * views + 32) * cells.pairs;
  const double solver = 48 * std::max({cells.mirnas, cells.diseases, cells.drugs}) + 48 * cells.pairs;
  const double learner = 8 * (views * cells.mirnas + sides) + 96 * cells.pairs;
  return {idle + std::max(stages, cacheBudget(study)), idle + std::max(solver, learner)};
}

bool fitsInOneWorker(const Study& study) {
  const MemoryNeed need = memoryNeed(study);
  return need.coordinator + need.worker <= addressable / 2;
}

int workersThatFit(const Study& study, double available) {
  const MemoryNeed need = memoryNeed(study);
  const double largest = std::max(need.coordinator, need.worker), total = need.coordinator + need.worker;
  if (largest <= addressable && total <= available) {
    return static_cast<int>(std::min(1024.0, (available - need.coordinator) / need.worker));
  }
  const auto megabytes = [](double bytes) { return numberText(std::round(bytes / megabyte)) + " MB"; };
  const std::string cause = largest > addressable
                                ? megabytes(largest) + " in one worker, which can hold " + megabytes(addressable)
                                : megabytes(total) + ", and " + megabytes(available) + " are available";
  throw Error(ErrorCode::limit,
              "A run on " + numberText(study.mirnas.size()) + " miRNAs and " + numberText(study.diseases.size()) +
                  " diseases needs about " + cause +
                  ". Use fewer miRNAs, diseases or views: memory grows with the square of each list.");
}

}  // namespace mircause
