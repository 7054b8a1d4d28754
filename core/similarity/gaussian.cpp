#include "similarity/gaussian.hpp"

#include <cmath>

#include "similarity/overlap.hpp"

namespace mircause {

Matrix gaussianSimilarity(const Mask& links) {
  const SetList profiles = linkedColumns(links);
  double linkCount = 0;
  double linkedRows = 0;
  for (const auto& profile : profiles) {
    linkCount += static_cast<double>(profile.size());
    linkedRows += profile.empty() ? 0 : 1;
  }

  // Squared distances between 0/1 rows are whole numbers, so the kernel takes few values.
  std::vector<double> kernel(links.cols() + 1);
  for (int distance = 0; distance < std::ssize(kernel); ++distance) {
    kernel[distance] = std::exp(-distance * linkedRows / std::max(linkCount, 1.0));
  }
  return scoreOverlaps(profiles, links.cols(),
                       [&](Index shared, Index sizeA, Index sizeB) { return kernel[sizeA + sizeB - 2 * shared]; });
}

}  // namespace mircause
