#include "scoring/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

using Row = Eigen::RowVectorXf;

Eigen::Map<const Row> asRow(const std::vector<float>& values) { return {values.data(), std::ssize(values)}; }
std::vector<float> asList(const Row& values) { return {values.begin(), values.end()}; }

/// Centres and spreads of the features.
struct Scale {
  Row mean;
  Row spread;
};

Scale standardise(MatrixF& features) {
  // Keeps a feature that barely varies among the examples from being blown up where it does vary.
  constexpr float leastSpread = 0.02F;
  const auto count = static_cast<float>(features.rows());
  Scale scale{.mean = Row::Zero(features.cols()), .spread = Row::Zero(features.cols())};
  for (const auto row : features.rowwise()) scale.mean += row / count;
  for (const auto row : features.rowwise()) scale.spread += (row - scale.mean).cwiseAbs2() / count;
  scale.spread = scale.spread.cwiseSqrt().cwiseMax(leastSpread);
  for (auto row : features.rowwise()) row = (row - scale.mean).cwiseQuotient(scale.spread);
  return scale;
}

/// A matrix of parameters that Adam moves (Kingma and Ba 2015, without the correction of the first steps).
class Parameters {
 public:
  Parameters(Index rows, Index columns, double penalty)
      : values(MatrixF::Zero(rows, columns)), mean_(values), square_(values), penalty_(static_cast<float>(penalty)) {}

  [[gnu::noinline]] void descend(MatrixF gradient, float rate) {
    gradient += penalty_ * values;
    mean_ = 0.9F * mean_ + 0.1F * gradient;
    square_ = 0.99F * square_ + 0.01F * gradient.cwiseAbs2();
    values.array() -= rate * mean_.array() / (square_.array().sqrt() + 1e-6F);
    // Unused units decay for ever, and arithmetic on subnormal numbers is slow.
    values = (values.array().abs() < 1e-8F).select(0, values);
  }

  MatrixF values;

 private:
  MatrixF mean_;
  MatrixF square_;
  float penalty_;
};

/// Trains all networks at once. They share the linear part and the batches, and each has its own loss.
class Trainer {
 public:
  /// `examples` are standardised and have weights and offsets.
  Trainer(const Examples& examples, const ClassifierOptions& options, float intercept, Seed seed)
      : examples_(examples),
        options_(options),
        random_(seed, "classifier"),
        order_(examples.labels.size()),
        intercept_(1, 1, 0),
        slopes_(1, examples.features.cols(), perExample(options.linearPenalty)),
        units_(unitCount(), examples.features.cols(), perExample(options.networkPenalty)),
        thresholds_(unitCount(), 1, 0),
        outputs_(unitCount(), 1, perExample(options.networkPenalty)) {
    for (int example = 0; example < std::ssize(order_); ++example) order_[example] = example;
    intercept_.values(0, 0) = intercept;
    for (float& value : units_.values.reshaped()) value = static_cast<float>(0.35 * (random_.uniform() - 0.5));
  }

  [[gnu::noinline]] void step(float rate) {
    drawBatch();
    MatrixF hidden = multiplyTransposed(units_.values, batch_);
    const Row linear = multiplyTransposed(slopes_.values, batch_).array() + intercept_.values(0, 0) + offsets_.array();
    MatrixF outputGradient(unitCount(), 1);
    MatrixF meanError = MatrixF::Zero(1, batch_.rows());
    for (Index network = 0; network < options_.networks; ++network) {
      meanError += backPropagate(network, linear, hidden, outputGradient) / static_cast<float>(options_.networks);
    }
    units_.descend(multiply(hidden, batch_), rate);
    thresholds_.descend(hidden.rowwise().sum(), rate);
    outputs_.descend(std::move(outputGradient), rate);
    slopes_.descend(multiply(meanError, batch_), rate);
    intercept_.descend(meanError.rowwise().sum(), rate);
  }

  /// Writes the mean of the networks as one wide network, with the standardisation folded into its weights.
  void average(const Scale& scale, Classifier& classifier) const {
    const Row slopes = slopes_.values.cwiseQuotient(scale.spread);
    classifier.intercept = intercept_.values(0, 0) - slopes.dot(scale.mean);
    classifier.slopes = asList(slopes);
    classifier.units = units_.values.array().rowwise() / scale.spread.array();
    for (Index unit = 0; unit < unitCount(); ++unit) {
      classifier.thresholds.push_back(thresholds_.values(unit, 0) - classifier.units.row(unit).dot(scale.mean));
      classifier.outputs.push_back(outputs_.values(unit, 0) / static_cast<float>(options_.networks));
    }
  }

 private:
  [[nodiscard]] Index unitCount() const { return Index{options_.networks} * options_.hiddenUnits; }
  [[nodiscard]] double perExample(double penalty) const { return penalty / static_cast<double>(order_.size()); }

  /// Takes the next examples of an order that is shuffled anew for each pass.
  void drawBatch() {
    const Index size = std::min<Index>(options_.batchSize, std::ssize(order_));
    batch_.resize(size, examples_.features.cols());
    for (Row* values : {&labels_, &weights_, &offsets_}) values->resize(size);
    for (Index slot = 0; slot < size; ++slot, next_ = (next_ + 1) % order_.size()) {
      if (next_ == 0) random_.shuffle(order_);
      const int example = order_[next_];
      batch_.row(slot) = examples_.features.row(example);
      labels_[slot] = examples_.labels[example];
      weights_[slot] = examples_.weights[example] / static_cast<float>(size);
      offsets_[slot] = examples_.offsets[example];
    }
  }

  /// Replaces one network's rows of `hidden` (unit x example) by the gradient of its loss with respect to them, and
  /// returns the gradient with respect to its log-odds.
  [[gnu::noinline]] Row backPropagate(Index network, Row logOdds, MatrixF& hidden, MatrixF& outputGradient) const {
    const Index first = network * options_.hiddenUnits;
    const Index last = first + options_.hiddenUnits;
    for (Index unit = first; unit < last; ++unit) {
      hidden.row(unit) = (hidden.row(unit).array() + thresholds_.values(unit, 0)).cwiseMax(0);
      logOdds += outputs_.values(unit, 0) * hidden.row(unit);
    }
    Row error = weights_.array() * (logOdds.array().logistic() - labels_.array());
    for (Index unit = first; unit < last; ++unit) {
      outputGradient(unit, 0) = hidden.row(unit).dot(error);
      hidden.row(unit) = (hidden.row(unit).array() > 0).select(outputs_.values(unit, 0) * error, 0);
    }
    return error;
  }

  const Examples& examples_;
  ClassifierOptions options_;
  Random random_;
  std::vector<int> order_;
  std::size_t next_ = 0;
  MatrixF batch_;
  Row labels_, weights_, offsets_;
  Parameters intercept_, slopes_, units_, thresholds_, outputs_;
};

/// Close to the best intercept when nothing else is fitted, and finite even with no examples.
float startingIntercept(const Examples& examples) {
  double positives = 0.5;
  double odds = 0.5;
  for (std::size_t example = 0; example < examples.labels.size(); ++example) {
    const double weight = examples.weights[example];
    positives += weight * examples.labels[example];
    odds += weight * (1 - examples.labels[example]) * std::exp(examples.offsets[example]);
  }
  return static_cast<float>(std::log(positives / odds));
}

/// Sets what a classifier remembers of its examples.
void describeExamples(const Examples& examples, Classifier& classifier) {
  Row mean = Row::Zero(examples.features.cols());
  Row lowest = examples.features.rows() > 0 ? Row(examples.features.row(0)) : mean;
  Row highest = lowest;
  const float total = asRow(examples.weights).sum();
  for (Index example = 0; example < examples.features.rows(); ++example) {
    mean += examples.weights[example] / total * examples.features.row(example);
    lowest = lowest.cwiseMin(examples.features.row(example));
    highest = highest.cwiseMax(examples.features.row(example));
  }
  classifier.typical = asList(mean);
  const Row margin = (highest - lowest) / 4;
  classifier.lowest = asList(lowest - margin);
  classifier.highest = asList(highest + margin);
}

auto clamped(const Classifier& classifier, const auto& features) {
  return features.cwiseMax(asRow(classifier.lowest)).cwiseMin(asRow(classifier.highest));
}

[[gnu::noinline]] Row classifyBlock(const Classifier& classifier, MatrixF features) {
  Row logOdds(features.rows());
  for (Index row = 0; row < features.rows(); ++row) {
    features.row(row) = clamped(classifier, features.row(row));
    logOdds[row] = classifier.intercept + features.row(row).dot(asRow(classifier.slopes));
  }
  const MatrixF hidden = multiplyTransposed(classifier.units, features);
  for (Index unit = 0; unit < hidden.rows(); ++unit) {
    logOdds.array() += classifier.outputs[unit] * (hidden.row(unit).array() + classifier.thresholds[unit]).cwiseMax(0);
  }
  return logOdds;
}

}  // namespace

Classifier fitClassifier(Examples examples, const ClassifierOptions& options, Seed seed) {
  examples.weights.resize(examples.labels.size(), 1);
  examples.offsets.resize(examples.labels.size(), 0);
  const float intercept = startingIntercept(examples);
  const auto positives = std::ranges::count(examples.labels, 1.0F);

  Classifier classifier;
  describeExamples(examples, classifier);
  if (positives == 0 || positives == std::ssize(examples.labels)) {
    classifier.intercept = intercept;
    classifier.slopes.resize(examples.features.cols());
    classifier.units.resize(0, examples.features.cols());
  } else {
    const Scale scale = standardise(examples.features);
    Trainer trainer(examples, options, intercept, seed);
    for (int step = 0; step < options.steps; ++step) {
      trainer.step(static_cast<float>(options.learningRate * (options.steps - step) / options.steps));
    }
    trainer.average(scale, classifier);
  }
  return classifier;
}

std::vector<float> classify(const Classifier& classifier, const MatrixF& features) {
  constexpr Index blockRows = 512;
  Row logOdds(features.rows());
  for (Index first = 0; first < features.rows(); first += blockRows) {
    const Index rows = std::min(blockRows, features.rows() - first);
    logOdds.segment(first, rows) = classifyBlock(classifier, features.middleRows(first, rows));
  }
  return asList(logOdds);
}

std::vector<double> attribute(const Classifier& classifier, const std::vector<float>& features) {
  const Eigen::RowVectorXd start = asRow(classifier.typical).cast<double>();
  const Eigen::RowVectorXd path = clamped(classifier, asRow(features)).cast<double>() - start;
  Eigen::RowVectorXd meanGradient = asRow(classifier.slopes).cast<double>();
  for (Index unit = 0; unit < classifier.units.rows(); ++unit) {
    const Eigen::RowVectorXd weights = classifier.units.row(unit).cast<double>();
    const double from = weights.dot(start) + classifier.thresholds[unit];
    const double to = from + weights.dot(path);
    // The part of the straight path from the typical example on which the unit is active.
    const double active = from == to ? (from > 0 ? 1 : 0) : (std::max(to, 0.0) - std::max(from, 0.0)) / (to - from);
    meanGradient += active * classifier.outputs[unit] * weights;
  }
  const Eigen::RowVectorXd shares = meanGradient.cwiseProduct(path);
  return {shares.begin(), shares.end()};
}

}  // namespace mircause
