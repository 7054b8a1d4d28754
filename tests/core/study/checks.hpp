#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "base/error.hpp"
#include "texts.hpp"

namespace mircause::testing {

using Catch::Matchers::ContainsSubstring;

inline TextFile as(Role role, std::string text, std::string name = "file") {
  return {std::move(name), std::move(text), {role}};
}
inline TextFile pairs(std::string text) { return as(Role::associations, std::move(text), "pairs"); }

/// "miRNA|disease" for each evidence row, with "|no" if it is not causal.
inline Names factsOf(const Study& study) {
  Names facts;
  for (const EvidenceRow& row : study.evidence.rows) {
    facts.push_back(study.mirnas[row.mirna] + "|" + study.diseases[row.disease] + (row.causal ? "" : "|no"));
  }
  return facts;
}

inline Names factsOf(std::string text) { return factsOf(openTexts({pairs(std::move(text))}).study); }

inline NameReport about(const NamesReport& report, Text typed) {
  const auto found = std::ranges::find(report.names, typed, &NameReport::typed);
  REQUIRE(found != report.names.end());
  return *found;
}

/// The lines that were left out for `reason`.
inline std::vector<int> linesLeftOut(const FileReport& file, Text reason) {
  std::vector<int> lines;
  for (const LeftOutRows& group : file.reasons) {
    for (const LeftOutRow& row : group.rows) {
      if (group.reason == reason) lines.push_back(row.line);
    }
  }
  return lines;
}

inline Names membersOf(const Sets& sets, int owner) {
  Names members;
  for (const int member : sets.members[owner]) members.push_back(sets.universe[member]);
  return members;
}

/// Row by row, with -1 for no data.
inline std::vector<double> cellsOf(const Matrix& values) {
  std::vector<double> cells(values.data(), values.data() + values.size());
  std::ranges::replace_if(cells, [](double value) { return std::isnan(value); }, -1);
  return cells;
}

/// The message with which the files are refused.
inline std::string refusal(const std::vector<TextFile>& files, ErrorCode code = ErrorCode::input) {
  try {
    openTexts(files);
  } catch (const Error& error) {
    CHECK(error.code() == code);
    return error.what();
  }
  return "not refused";
}

}  // namespace mircause::testing

using namespace mircause;
using namespace mircause::testing;
using Lines = std::vector<int>;
using Values = std::vector<double>;
