#include "drugs/specific.hpp"

#include <algorithm>
#include <cmath>

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

using Eigen::RowVectorXd;
using Eigen::placeholders::all;

/// A drug's own miRNAs count beside this many that have a lift of 1, so that one finding cannot outrank many.
constexpr double priorMirnas = 2;

/// Which drugs with miRNAs of their own (lenders) make up each drug's profile.
class Lending {
 public:
  Lending(const MatrixF& similarity, const std::vector<int>& lenders, int neighbours)
      : lenders_(lenders), neighbours_(neighbours), offers_(similarity.rows()) {
    for (Index drug = 0; drug < similarity.rows(); ++drug) {
      const RowVectorXd closeness = similarity(drug, lenders).cast<double>();
      // One spare, for when a lender is left out.
      for (const int lender : largest(closeness, neighbours + 1)) {
        const double weight = closeness[lender] * closeness[lender] * closeness[lender];
        if (weight > 0) offers_[drug].push_back({lender, weight});
      }
    }
  }

  /// Adds each lender's share in the profile of `drug`, as if the drug `leftOut` had no miRNAs.
  [[gnu::noinline]] void addShares(int drug, int leftOut, double* shares) const {
    const auto self = std::ranges::lower_bound(lenders_, drug);
    if (drug != leftOut && self != lenders_.end() && *self == drug) {
      shares[self - lenders_.begin()] += 1;
      return;
    }
    std::vector<Offer> taken = offers_[drug];
    std::erase_if(taken, [&](const Offer& offer) { return lenders_[offer.lender] == leftOut; });
    taken.resize(std::min(taken.size(), neighbours_));
    double total = 0;
    for (const Offer& offer : taken) total += offer.weight;
    for (const Offer& offer : taken) shares[offer.lender] += offer.weight / total;
  }

  /// The shares of the mean profile, as one row.
  [[nodiscard]] Matrix meanShares(int leftOut) const {
    Matrix shares = Matrix::Zero(1, std::ssize(lenders_));
    for (int drug = 0; drug < std::ssize(offers_); ++drug) addShares(drug, leftOut, shares.data());
    return shares / std::max(1.0, shares.sum());
  }

 private:
  struct Offer {
    int lender;
    double weight;
  };
  const std::vector<int>& lenders_;
  std::size_t neighbours_;
  std::vector<std::vector<Offer>> offers_;
};

}  // namespace

DrugScores scoreSpecific(const DrugNetwork& network, const SpecificOptions& options, bool leaveOneOut) {
  constexpr int nobody = -1;
  const std::vector<int> lenders = linkedRows(network.drugMirna);
  const Lending lending(network.drugSimilarity, lenders, options.neighbours);

  // Drug x lender: the make-up of each drug's profile, and of the mean profile that it is compared with.
  Matrix shares = Matrix::Zero(network.drugMirna.rows(), std::ssize(lenders));
  Matrix usualShares = lending.meanShares(nobody).replicate(shares.rows(), 1);
  for (int drug = 0; drug < shares.rows(); ++drug) {
    const bool leftOut = leaveOneOut && std::ranges::binary_search(lenders, drug);
    lending.addShares(drug, leftOut ? drug : nobody, shares.data() + drug * shares.cols());
    if (leftOut) usualShares.row(drug) = lending.meanShares(drug);
    if (shares.row(drug).sum() == 0) usualShares.row(drug).setZero();
  }

  Matrix profiles = network.drugMirna(lenders, all);
  for (auto profile : profiles.rowwise()) profile /= profile.sum();
  const Matrix overlaps = multiply(profiles, network.mirnaDisease);
  const RowVectorXd popularity = (network.mirnaDisease.colwise().sum().array() + 1).pow(options.popularityPower);

  Matrix scores = (multiply(shares, overlaps).array() + options.shrinkage) /
                  (multiply(usualShares, overlaps).array() + options.shrinkage);
  for (const int drug : leaveOneOut ? std::vector<int>() : lenders) {
    const double mirnas = network.drugMirna.row(drug).sum();
    scores.row(drug) = (mirnas * scores.row(drug).array() + priorMirnas) / (mirnas + priorMirnas);
  }
  scores.array().rowwise() *= popularity.array();
  return {std::move(scores), multiply(shares, profiles), network.mirnaDisease, {}};
}

}  // namespace mircause
