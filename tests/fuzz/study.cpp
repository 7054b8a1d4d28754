// Any bytes give a sound study or a message. The input is up to six files with "@@" between them. A file that starts
// with "!" and a letter has the role that the letter counts to, from "A"; the others are recognised by their content.
#include <cmath>

#include "base/error.hpp"
#include "require.hpp"
#include "study/layout/layout.hpp"
#include "study/texts.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

std::vector<TextFile> filesOf(Text input) {
  std::vector<TextFile> files;
  while (!input.empty() && files.size() < 6) {
    Text text = input.substr(0, input.find("@@"));
    input.remove_prefix(std::min(input.size(), text.size() + 2));
    FileSettings settings;
    if (text.size() >= 2 && text[0] == '!') {
      settings.role = static_cast<Role>(static_cast<unsigned char>(text[1] - 'A') % enumNames(Role{}).size());
      text.remove_prefix(2);
    }
    files.push_back({sentence("file", files.size()), std::string(text), settings});
  }
  return files;
}

void checkNames(const Names& names) {
  require(std::ranges::adjacent_find(names, std::greater_equal()) == names.end(), "names are sorted and distinct");
  require(names.empty() || !names[0].empty(), "no name is empty");
}

void checkMatrices(const std::vector<GivenMatrix>& matrices, const Names& names) {
  for (const GivenMatrix& matrix : matrices) {
    require(matrix.values.rows() == std::ssize(names) && matrix.values.cols() == std::ssize(names),
            "a matrix has the study's size");
    require(!(matrix.values.array() < 0).any() && !matrix.values.array().isInf().any(),
            "similarities are finite and not negative");
  }
}

void check(const OpenedStudy& opened) {
  const auto& [study, report] = opened;
  for (const Names* names : {&study.mirnas, &study.diseases, &study.drugs.ids}) checkNames(*names);
  checkMatrices(study.views, study.mirnas);
  checkMatrices(study.diseaseSimilarities, study.diseases);
  checkMatrices(study.drugs.similarities, study.drugs.ids);
  const auto within = [](int position, const Names& names) { return position >= 0 && position < std::ssize(names); };
  for (const EvidenceRow& row : study.evidence.rows) {
    require(within(row.mirna, study.mirnas) && within(row.disease, study.diseases), "evidence is on the study's names");
  }
  for (const DrugMirnaRow& row : study.drugs.links) {
    require(within(row.drug, study.drugs.ids) && within(row.mirna, study.mirnas),
            "drug links are on the study's names");
  }
}

/// No line of a table goes missing: it is a row, or blank, or it comes before the first row.
void checkAccount(const TextFile& file, const FileReport& report) {
  const Document document = documentOf(file);
  const Layout layout = layOut(document, file.name, file.settings);
  if (layout.shape == Shape::fasta || layout.shape == Shape::obo) return;
  int rows = 0;
  for (int line = layout.firstRow; line < document.lines(); ++line) rows += !document.isBlank(line);
  require(rows == report.rows, "every row is accounted for");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::vector<TextFile> files = filesOf(Text(reinterpret_cast<const char*>(data), size));
  const StudyOptions options{.keepNames = size % 5 == 1, .mergeLoci = size % 5 == 2, .referenceNames = size % 2 == 1};
  try {
    const OpenedStudy opened = openTexts(files, options);
    check(opened);
    for (std::size_t file = 0; file < files.size(); ++file) checkAccount(files[file], opened.report.files[file]);
  } catch (const Error& error) {
    require(error.code() == ErrorCode::input || error.code() == ErrorCode::limit, "a fault is the input's");
  }
  return 0;
}
