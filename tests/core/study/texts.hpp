#pragma once

#include "study/open.hpp"

/// Opens studies from texts, for the tests and the fuzzer. Quotes are the package's to remove, so these have none.
namespace mircause::testing {

struct TextFile {
  std::string name;
  std::string text;
  FileSettings settings;
};

inline Document documentOf(const TextFile& file) {
  return {file.text, {.file = file.name, .delimiter = chooseDelimiter(file.text)}};
}

inline OpenedStudy openTexts(const std::vector<TextFile>& files, const StudyOptions& options = {}) {
  Documents documents;
  std::vector<Source> sources;
  for (const TextFile& file : files) {
    const auto id = static_cast<int>(sources.size());
    documents.emplace(id, documentOf(file));
    sources.push_back({file.name, {id}, file.settings});
  }
  return openStudy(sources, documents, options);
}

}  // namespace mircause::testing
