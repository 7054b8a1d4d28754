#pragma once

#include "pipeline/models.hpp"
#include "results/sheet_writer.hpp"
#include "study/report.hpp"

/// A study's similarities and networks on their own, to look at or to export.
namespace mircause {

/// `network` is 1 at an edge. `imputed` is 1 at an edge, and 2 at one that imputation added.
enum class MatrixForm { similarity, network, imputed };
constexpr auto enumNames(MatrixForm) { return std::array{"similarity", "network", "imputed"}; }

/// Densities are shares of all pairs of miRNAs.
struct NetworkSummary {
  /// Absent for a network that was given.
  std::optional<double> threshold;
  double density = 0;
  double imputedDensity = 0;
};

struct NamedMatrix {
  Entity entity;
  const Names* names;
  Stage<Matrix> values;
  /// For a heat map. A network has the same order before and after imputation.
  Stage<std::vector<int>> order;
  std::optional<Stage<NetworkSummary>> network;
};

/// `view` is a miRNA view, a part of the sequence, or "diseases". Only the views have networks.
NamedMatrix inspectView(Job& job, const StudyStages& study, const Options& options, const std::string& view,
                        MatrixForm form);

/// A view's network as a table of undirected edges, "original" or "imputed", that Cytoscape imports.
std::string writeEdges(Job& job, const StudyStages& study, const Options& options, const std::string& view,
                       SheetFormat format);

}  // namespace mircause
