#pragma once

#include "base/matrix.hpp"
#include "base/random.hpp"

/// Logistic regression, plus the mean of several small neural networks for what a straight line misses.
/// The penalties do not grow with the data, so with few examples the networks vanish, and then the slopes.
namespace mircause {

struct Examples {
  /// Example x feature, all finite.
  MatrixF features;
  /// 0 or 1.
  std::vector<float> labels;
  /// How many cases each example stands for. Empty means one each.
  std::vector<float> weights;
  /// Log-odds that are known beforehand: the classifier learns what to add to them. Empty means none.
  std::vector<float> offsets;
};

struct ClassifierOptions {
  /// Networks that are averaged. More make the result depend less on the seed.
  int networks = 12;
  /// Rectified units in each network's one hidden layer. With 0, this is ridge logistic regression.
  int hiddenUnits = 8;
  /// Ridge penalties against the summed log-likelihood, on standardised features.
  double linearPenalty = 100;
  double networkPenalty = 40;
  /// Steps of Adam, each on one batch of examples. The rate falls linearly to 0.
  int steps = 600;
  int batchSize = 512;
  double learningRate = 0.01;
};

/// log-odds(x) = intercept + slopes . x + outputs . max(0, units x + thresholds), on features as they were given.
struct Classifier {
  float intercept = 0;
  std::vector<float> slopes;
  /// Unit x feature.
  MatrixF units;
  std::vector<float> thresholds;
  std::vector<float> outputs;
  /// The range of the examples, and a quarter more at each end. Features are clamped to it, which limits extrapolation.
  std::vector<float> lowest;
  std::vector<float> highest;
  /// The weighted mean of the examples, against which attribute() compares.
  std::vector<float> typical;
};

/// O(steps x batch size x features x units), however many examples there are. Without examples of both labels, only
/// the intercept is fitted.
Classifier fitClassifier(Examples examples, const ClassifierOptions& options, Seed seed);

/// The log-odds of each row of `features`, without its offset.
std::vector<float> classify(const Classifier& classifier, const MatrixF& features);

/// Each feature's share of log-odds(features) - log-odds(typical). These are integrated gradients (Sundararajan, Taly
/// and Yan 2017), which have a closed form for one hidden layer.
std::vector<double> attribute(const Classifier& classifier, const std::vector<float>& features);

}  // namespace mircause
