#include "api/option_rules.hpp"
#include "api/registry.hpp"
#include "pipeline/inspection.hpp"

namespace mircause {
namespace {

struct MatrixRequest {
  int study = 0;
  Options options;
  std::string view;
  MatrixForm form = MatrixForm::similarity;
  SheetFormat format = SheetFormat::tsv;
};

struct MatrixLayout {
  Names names;
  /// The rows in an order that puts similar ones side by side.
  std::vector<int> order;
  /// For the forms `network` and `imputed`.
  std::optional<NetworkSummary> network;
};

NamedMatrix chosenMatrix(const MatrixRequest& request, Call& call) {
  checkOptions(request.options, optionRules());
  return inspectView(call.job, call.study(request.study), request.options, request.view, request.form);
}

/// The output is the matrix, row by row, as doubles.
MatrixLayout similarity(const MatrixRequest& request, Call& call) {
  const NamedMatrix matrix = chosenMatrix(request, call);
  const auto [values, order] = call.job.getAll(matrix.values, matrix.order);
  MatrixLayout layout{*matrix.names, *order};
  if (matrix.network) layout.network = *call.job.get(*matrix.network);
  call.output.assign(reinterpret_cast<const char*>(values->data()), values->size() * sizeof(double));
  return layout;
}

/// Has the matrix computed, and nothing else.
Nothing computeSimilarity(const MatrixRequest& request, Call& call) {
  call.job.get(chosenMatrix(request, call).values);
  return {};
}

Nothing exportSimilarity(const MatrixRequest& request, Call& call) {
  const NamedMatrix matrix = chosenMatrix(request, call);
  call.output = writeSquareMatrix(*call.job.get(matrix.values), nameOf(matrix.entity), *matrix.names, request.format);
  return {};
}

Nothing exportNetwork(const MatrixRequest& request, Call& call) {
  checkOptions(request.options, optionRules());
  call.output = writeEdges(call.job, call.study(request.study), request.options, request.view, request.format);
  return {};
}

}  // namespace

void addSimilarityCommands(Registry& registry) {
  registry.add("similarity", similarity);
  registry.add("computeSimilarity", computeSimilarity);
  registry.add("exportSimilarity", exportSimilarity);
  registry.add("exportNetwork", exportNetwork);
}

}  // namespace mircause
