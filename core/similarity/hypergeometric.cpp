#include "similarity/hypergeometric.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mircause {

HypergeometricTest::HypergeometricTest(int population) : population_(population), logFactorials_(population + 1) {
  for (int number = 2; number <= population; ++number) logFactorials_[number] = std::lgamma(number + 1.0);
}

double HypergeometricTest::logChoose(int all, int chosen) const {
  return logFactorials_[all] - logFactorials_[chosen] - logFactorials_[all - chosen];
}

/// Terms fall from the first on, so they are summed as multiples of it until they no longer count.
double HypergeometricTest::logTailAboveMean(int overlap, int sizeA, int sizeB) const {
  const double outside = population_ - sizeA - sizeB;
  double sum = 1;
  double term = 1;
  for (double shared = overlap; term > sum * 1e-16; ++shared) {
    term *= (sizeA - shared) * (sizeB - shared) / ((shared + 1) * (outside + shared + 1));
    sum += term;
  }
  return logChoose(sizeA, overlap) + logChoose(population_ - sizeA, sizeB - overlap) - logChoose(population_, sizeB) +
         std::log(sum);
}

double HypergeometricTest::logUpperTail(int overlap, int sizeA, int sizeB) const {
  if (overlap <= std::max(0, sizeA + sizeB - population_)) return 0;
  if (overlap > std::min(sizeA, sizeB)) return -std::numeric_limits<double>::infinity();
  // One order, so that swapping the sets cannot change the last digit.
  if (sizeA > sizeB) std::swap(sizeA, sizeB);
  if (1.0 * overlap * population_ > 1.0 * sizeA * sizeB) return std::min(0.0, logTailAboveMean(overlap, sizeA, sizeB));
  // A smaller overlap with B is a larger one with B's complement.
  return std::log1p(-std::exp(logTailAboveMean(sizeA - overlap + 1, sizeA, population_ - sizeB)));
}

double HypergeometricTest::upperTail(int overlap, int sizeA, int sizeB) const {
  if (overlap == 0) return 1;
  return std::max(std::exp(logUpperTail(overlap, sizeA, sizeB)), std::numeric_limits<double>::min());
}

}  // namespace mircause
