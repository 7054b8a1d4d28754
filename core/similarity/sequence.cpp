#include "similarity/sequence.hpp"

#include <algorithm>
#include <cmath>

#include "similarity/edit_distance.hpp"

namespace mircause {
namespace {

/// One sequence of one miRNA.
struct Form {
  int mirna;
  std::string_view letters;
  /// Its place among the distinct sequences.
  int distinct = 0;
};

std::vector<Form> formsOf(const std::vector<Sequences>& sequences, SequencePart part) {
  std::vector<Form> forms;
  for (int mirna = 0; mirna < std::ssize(sequences); ++mirna) {
    const Sequences& own = sequences[mirna];
    for (std::string_view letters : part == SequencePart::precursor ? own.precursors : own.matures) {
      if (part == SequencePart::seed && !letters.empty()) letters = letters.substr(1, 7);
      if (!letters.empty()) forms.push_back({mirna, letters});
    }
  }
  return forms;
}

/// The distinct sequences, shortest first. Tells each form which is its own.
std::vector<std::string_view> numberDistinct(std::vector<Form>& forms) {
  const auto key = [](std::string_view letters) { return std::pair(letters.size(), letters); };
  std::vector<std::string_view> distinct(forms.size());
  std::ranges::transform(forms, distinct.begin(), &Form::letters);
  std::ranges::sort(distinct, {}, key);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  for (Form& form : forms) {
    form.distinct = static_cast<int>(std::ranges::lower_bound(distinct, key(form.letters), {}, key) - distinct.begin());
  }
  return distinct;
}

/// Raises each miRNA's cell of `best`, which may be NaN, to its forms' similarity to `own`.
[[gnu::noinline]] void keepBestMatches(const Form& own, const std::vector<Form>& forms, const std::uint16_t* distances,
                                       double* best) {
  for (const Form& other : forms) {
    const auto totalLength = static_cast<int>(own.letters.size() + other.letters.size());
    best[other.mirna] = std::max(editSimilarity(distances[other.distinct], totalLength), best[other.mirna]);
  }
}

[[gnu::noinline]] void combineRow(const std::array<const double*, 3>& parts, const std::array<double, 3>& weights,
                                  Matrix::RowXpr mean) {
  for (Index column = 0; column < mean.size(); ++column) {
    double sum = 0;
    double weight = 0;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (std::isnan(parts[part][column])) continue;
      sum += weights[part] * parts[part][column];
      weight += weights[part];
    }
    mean[column] = weight > 0 ? sum / weight : NAN;
  }
}

}  // namespace

Matrix sequenceSimilarity(const std::vector<Sequences>& sequences, SequencePart part) {
  std::vector<Form> forms = formsOf(sequences, part);
  const Dense<std::uint16_t> distances = editDistances(numberDistinct(forms));
  Matrix similarity = Matrix::Constant(std::ssize(sequences), std::ssize(sequences), NAN);
  for (const Form& form : forms) {
    keepBestMatches(form, forms, distances.row(form.distinct).data(), similarity.row(form.mirna).data());
  }
  return similarity;
}

Matrix combineSequenceParts(const Matrix& precursor, const Matrix& mature, const Matrix& seed,
                            const SequenceWeights& weights) {
  Matrix combined(precursor.rows(), precursor.cols());
  for (Index row = 0; row < combined.rows(); ++row) {
    combineRow({precursor.row(row).data(), mature.row(row).data(), seed.row(row).data()},
               {weights.precursor, weights.mature, weights.seed}, combined.row(row));
  }
  return combined;
}

}  // namespace mircause
