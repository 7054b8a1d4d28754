#pragma once

#include <deque>
#include <functional>

#include "study/layout/layout.hpp"

namespace mircause {

/// One document that is being read in a role, with the account of its rows. Lines and columns count from 0.
class Input {
 public:
  Input(const Source& source, const Document& document);

  const Source& source;
  const Document& document;
  Layout layout;
  /// From name lists, for a matrix or index pairs. A gap in a numbered list is an empty name.
  Cells rowNames;
  Cells columnNames;

  [[nodiscard]] Role role() const { return *layout.role; }
  [[nodiscard]] bool isReference() const { return source.settings.reference.value_or(false); }
  /// Whether its names become the study's, rather than only finding data for those.
  [[nodiscard]] bool givesNames() const;
  /// The file, and the sheet if it has one.
  [[nodiscard]] std::string label() const;

  [[noreturn]] void fail(Text cause) const;
  [[noreturn]] void fail(int line, Text cause) const;
  [[noreturn]] void fail(int line, int column, Text cause) const;

  /// Visits the rows below the header. It leaves out comments and repeats of the header.
  void forEachRow(const std::function<void(int line, const Cells&)>& visit);

  /// Keeps a text that is not in the document for as long as the document's own.
  Text keep(std::string text) { return kept_.emplace_back(std::move(text)); }

  /// A row that holds several facts is used if any of them is, and else a duplicate if any of them is.
  void use(int line, bool isDuplicate = false);
  void leaveOut(int line, Text reason);
  void reportCell(int line, int column, Text text, Text problem);
  void note(std::string text);

  [[nodiscard]] FileReport report() const;

 private:
  /// For each line, one of these, or the position of the reason in `reasons_` after them.
  enum Outcome : std::uint8_t { notRow, used, duplicate, firstReason };

  std::vector<std::uint8_t> outcomes_;
  std::vector<std::string> reasons_;
  std::vector<CellReport> cells_;
  std::vector<std::string> notes_;
  std::deque<std::string> kept_;
};

}  // namespace mircause
