#include "scoring/mdcap.hpp"

#include <algorithm>

#include "base/linear_algebra.hpp"
#include "similarity/gaussian.hpp"

namespace mircause {
namespace {

/// Symmetric, with 0 for no data and 1 on the diagonal.
Matrix completed(const Matrix& similarity, Index size) {
  if (similarity.size() == 0) return Matrix::Identity(size, size);
  const Matrix known = similarity.array().isNaN().select(0, similarity);
  Matrix symmetric = (known + known.transpose()) / 2;
  symmetric.diagonal().setOnes();
  return symmetric;
}

/// For two miRNAs, the mean over the diseases of both of the similarity to the other's closest disease.
Matrix bestMatchAverage(const Matrix& links, const Matrix& diseases) {
  Matrix closest = Matrix::Zero(links.rows(), links.cols());
  for (Index mirna = 0; mirna < links.rows(); ++mirna) {
    for (Index disease = 0; disease < links.cols(); ++disease) {
      if (links(mirna, disease) > 0) closest.row(mirna) = closest.row(mirna).cwiseMax(diseases.row(disease));
    }
  }
  const Matrix sums = multiplyTransposed(links, closest);
  const Eigen::VectorXd degrees = links.rowwise().sum();
  return Matrix::NullaryExpr(links.rows(), links.rows(), [&](Index a, Index b) {
    return (sums(a, b) + sums(b, a)) / std::max(degrees[a] + degrees[b], 1.0);
  });
}

/// Fills zeros from the Gaussian kernel, multiplies by (1 + shared links / smaller degree) x larger degree, and clears
/// the diagonal.
Matrix hubNetwork(Matrix similarity, const Matrix& links) {
  const Matrix kernel = gaussianSimilarity(links.cast<std::uint8_t>());
  const Matrix shared = gram(links);
  for (Index a = 0; a < similarity.rows(); ++a) {
    for (Index b = 0; b < similarity.cols(); ++b) {
      const auto [smaller, larger] = std::minmax(shared(a, a), shared(b, b));
      if (similarity(a, b) == 0 && smaller > 0) similarity(a, b) = kernel(a, b);
      similarity(a, b) *= (1 + shared(a, b) / std::max(smaller, 1.0)) * larger;
    }
  }
  similarity.diagonal().setZero();
  return similarity;
}

/// The F with F = s W D^-1 F + (1 - s) Y, where D holds the column sums of the network W.
/// That is (D - s W) D^-1 F = (1 - s) Y, and D - s W is positive definite.
Matrix propagate(Matrix network, const Matrix& links, double share) {
  Eigen::VectorXd sums = network.rowwise().sum();
  sums = (sums.array() > 0).select(sums, 1);
  network *= -share;
  network.diagonal() = sums;
  return sums.asDiagonal() * solvePositive<double>(std::move(network), (1 - share) * links);
}

}  // namespace

MdcapScores mdcapScores(const Mask& links, const Matrix& diseaseSimilarity, const MdcapOptions& options) {
  const auto side = [&](Matrix similarity, const Matrix& rows, double weight) -> MatrixF {
    return (weight * propagate(hubNetwork(std::move(similarity), rows), rows, options.propagation)).cast<float>();
  };
  Matrix diseases = completed(diseaseSimilarity, links.cols());
  const Matrix byMirna = links.cast<double>();
  MdcapScores scores;
  scores.mirnaSide = side(bestMatchAverage(byMirna, diseases), byMirna, options.mirnaWeight);
  scores.diseaseSide = side(std::move(diseases), byMirna.transpose(), 1 - options.mirnaWeight).transpose();
  return scores;
}

}  // namespace mircause
