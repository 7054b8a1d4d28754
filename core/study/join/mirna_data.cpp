#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>

#include "study/join/join.hpp"
#include "study/names/mirna_linker.hpp"

namespace mircause {
namespace {

auto keyOf(const Locus& locus) { return std::tie(locus.chromosome, locus.start, locus.end, locus.forward); }

void addRecord(const MirnaRecord& record, int mirna, Study& study) {
  MirnaInfo& info = study.mirnaInfo[mirna];
  if (record.mature) info.matureNames.emplace_back(record.name);
  if (record.locus) info.loci.push_back(*record.locus);
  if (record.sequence.empty()) return;
  Sequences& sequences = study.sequences[mirna];
  (record.mature ? sequences.matures : sequences.precursors).push_back(record.sequence);
}

void joinRecords(File& file, Naming& naming, Study& study) {
  if (file.input.layout.shape == Shape::fasta) study.sequences.resize(study.mirnas.size());
  Cells entries;
  for (const MirnaRecord& record : file.records) entries.push_back(record.name);
  MirnaLinker linker(naming.mirnaCatalog, study.mirnas, entries,
                     naming.options.keepNames || file.role() == Role::hairpins);
  std::set<std::pair<Text, Text>> seen;
  for (const MirnaRecord& record : file.records) {
    if (naming.mirnaCatalog.isForeign(record.name)) {
      file.input.leaveOut(record.line, "another species");
      continue;
    }
    const std::vector<int>& mirnas = linker.find(record.name);
    for (const int mirna : mirnas) addRecord(record, mirna, study);
    if (mirnas.empty()) {
      file.input.leaveOut(record.line, "not in the study");
    } else {
      const Text content = record.sequence.empty() ? file.input.document.line(record.line) : record.sequence;
      file.input.use(record.line, !seen.emplace(record.name, content).second);
    }
  }
}

std::vector<int> firstNumbers(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// The distinct rows, sorted by name and then by value. Sums taken in this order do not depend on the file's.
std::vector<int> distinctRows(const Cells& names, const Matrix& values) {
  const auto compare = [&](int a, int b) {
    if (names[a] != names[b] || values.cols() == 0) return names[a].compare(names[b]);
    return std::memcmp(&values(a, 0), &values(b, 0), sizeof(double) * values.cols());
  };
  std::vector<int> rows = firstNumbers(names.size());
  std::ranges::sort(rows, [&](int a, int b) { return compare(a, b) < 0; });
  rows.erase(std::unique(rows.begin(), rows.end(), [&](int a, int b) { return compare(a, b) == 0; }), rows.end());
  return rows;
}

/// A name with several rows takes the sum of their expression, or their smallest p-value.
Profiles joinProfiles(File& file, Naming& naming, const Names& mirnas) {
  const Grid grid = std::move(file.grid);
  MirnaLinker linker(naming.mirnaCatalog, mirnas, grid.rows, naming.options.keepNames);
  std::vector<int> columns = firstNumbers(grid.columns.size());
  std::ranges::stable_sort(columns, {}, [&](int column) { return grid.columns[column]; });
  for (const Grid::Place& place : grid.places) {
    if (place.row < 0 && place.duplicate) std::erase(columns, place.column);
  }
  const Matrix sorted = grid.values(Eigen::placeholders::all, columns);

  Profiles profiles{{}, Matrix::Constant(std::ssize(mirnas), sorted.cols(), std::numeric_limits<double>::quiet_NaN())};
  for (const int column : columns) profiles.columns.push_back(tidy(grid.columns[column]));
  const bool sums = file.role() == Role::expression;
  const auto combine = [&](double sofar, double value) {
    return sums && !std::isnan(sofar) && !std::isnan(value) ? sofar + value : std::fmin(sofar, value);
  };
  for (const int row : distinctRows(grid.rows, sorted)) {
    for (const int mirna : linker.find(grid.rows[row])) {
      profiles.values.row(mirna) = profiles.values.row(mirna).binaryExpr(sorted.row(row), combine);
    }
  }
  for (const Grid::Place& place : grid.places) {
    if (place.row < 0 || !linker.find(grid.rows[place.row]).empty()) {
      file.input.use(place.line, place.duplicate);
    } else {
      file.input.leaveOut(place.line,
                          naming.mirnaCatalog.isForeign(grid.rows[place.row]) ? "another species" : "not in the study");
    }
  }
  return profiles;
}

}  // namespace

void joinMirnaData(Files& files, Naming& naming, Study& study) {
  for (const std::string& mirna : study.mirnas) {
    const std::vector<MirnaName> names = naming.mirnaCatalog.parse(mirna);
    study.mirnaInfo.push_back(names.size() == 1 ? MirnaInfo{names[0].group(), names[0].family()}
                                                : MirnaInfo{mirna, mirna});
  }
  for (File& file : files) {
    if (!file.records.empty()) joinRecords(file, naming, study);
  }
  for (MirnaInfo& info : study.mirnaInfo) {
    sortDistinct(info.matureNames);
    std::ranges::sort(info.loci, {}, keyOf);
    info.loci.erase(std::ranges::unique(info.loci, {}, keyOf).begin(), info.loci.end());
  }
  for (Sequences& sequences : study.sequences) {
    sortDistinct(sequences.precursors);
    sortDistinct(sequences.matures);
  }
  if (File* file = onlyFile(files, Role::expression)) study.expression = joinProfiles(*file, naming, study.mirnas);
  if (File* file = onlyFile(files, Role::pathways)) study.pathways = joinProfiles(*file, naming, study.mirnas);
}

}  // namespace mircause
