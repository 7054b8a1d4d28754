#include "study/read/input.hpp"

#include "base/error.hpp"

namespace mircause {

Input::Input(const Source& source, const Document& document)
    : source(source),
      document(document),
      layout(layOut(document, source.name, source.settings)),
      outcomes_(document.lines(), notRow) {}

bool Input::givesNames() const {
  switch (role()) {
    case Role::associations:
    case Role::mirnas:
    case Role::diseases:
    case Role::drugs:
    case Role::drugMirna:
    case Role::similarity:
    case Role::network:
    case Role::diseaseSimilarity:
    case Role::drugSimilarity:
      return true;
    case Role::scores:
      return layout.shape == Shape::grid;
    default:
      return false;
  }
}

std::string Input::label() const {
  const DocumentOrigin& origin = document.origin();
  if (origin.sheet.empty()) return source.name;
  return sentence(source.name, origin.workbook ? ", sheet " : ", ", quote(origin.sheet));
}

void Input::fail(Text cause) const { throw Error(ErrorCode::input, sentence(label(), ": ", cause)); }

void Input::fail(int line, Text cause) const {
  throw Error(ErrorCode::input, sentence(label(), ", line ", line + 1, ": ", cause));
}

void Input::fail(int line, int column, Text cause) const {
  throw Error(ErrorCode::input, sentence(label(), ", line ", line + 1, ", column ", column + 1, ": ", cause));
}

void Input::forEachRow(const std::function<void(int, const Cells&)>& visit) {
  const Cells header = layout.header < 0 ? Cells() : document.cells(layout.header);
  const bool commas = layout.shape == Shape::records && document.origin().delimiter == "," && layout.header >= 0;
  Cells cells;
  for (int line = layout.firstRow; line < document.lines(); ++line) {
    if (document.isBlank(line)) continue;
    document.split(line, cells);
    if (cells[0].starts_with('#') && cells[0] != "#N/A") {
      leaveOut(line, "a comment");
    } else if (cells == header) {
      leaveOut(line, "repeats the header");
    } else {
      for (int column = layout.headerWidth; commas && column < std::ssize(cells); ++column) {
        if (!cells[column].empty())
          fail(line, "it has more cells than the header. Put quotes round a cell that has a comma.");
      }
      visit(line, cells);
    }
  }
}

void Input::use(int line, bool isDuplicate) {
  if (outcomes_[line] != used) outcomes_[line] = isDuplicate ? duplicate : used;
}

void Input::leaveOut(int line, Text reason) {
  if (outcomes_[line] != notRow) return;
  const auto position = std::ranges::find(reasons_, reason) - reasons_.begin();
  if (position == std::ssize(reasons_)) reasons_.emplace_back(reason);
  outcomes_[line] = static_cast<std::uint8_t>(firstReason + position);
}

void Input::reportCell(int line, int column, Text text, Text problem) {
  if (cells_.size() < 1000) cells_.push_back({line + 1, column + 1, shorten(text, 80), std::string(problem)});
}

void Input::note(std::string text) {
  if (notes_.size() < 50 && std::ranges::count(notes_, text) == 0) notes_.push_back(std::move(text));
}

FileReport Input::report() const {
  FileReport report{source.name, document.origin().sheet, role(), layout.why};
  if (role() == Role::similarity || role() == Role::network) report.view = layout.view;
  for (const std::string& reason : reasons_) report.reasons.push_back({reason});
  const std::size_t most = givesNames() ? 1000 : 100;
  for (int line = 0; line < document.lines(); ++line) {
    const std::uint8_t outcome = outcomes_[line];
    report.used += outcome == used;
    report.duplicate += outcome == duplicate;
    if (outcome < firstReason) continue;
    ++report.leftOut;
    LeftOutRows& group = report.reasons[outcome - firstReason];
    ++group.count;
    if (group.rows.size() < most) group.rows.push_back({line + 1, shorten(trim(document.line(line)), 100)});
  }
  report.rows = report.used + report.duplicate + report.leftOut;
  std::erase_if(report.reasons, [](const LeftOutRows& group) { return group.count == 0; });
  std::ranges::sort(report.reasons, {}, &LeftOutRows::reason);
  report.cells = cells_;
  report.notes = notes_;

  const bool table = layout.shape == Shape::records || layout.shape == Shape::grid;
  const int top = layout.header >= 0 ? layout.header : layout.firstRow;
  for (int line = 0, titles = 0; table && line < top && titles < 10; ++line) {
    if (document.isBlank(line) || document.line(line).starts_with('#')) continue;
    report.notes.push_back(
        sentence("Line ", line + 1, " was taken as a title: ", quote(trim(document.line(line))), "."));
    ++titles;
  }
  return report;
}

}  // namespace mircause
