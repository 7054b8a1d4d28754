#pragma once

#include "study/report.hpp"
#include "study/study.hpp"
#include "study/text/document.hpp"

namespace mircause {

struct OpenedStudy {
  Study study;
  InputReport report;
};

/// Reads the sources and joins them by name. The study does not depend on the order of files, rows or columns.
OpenedStudy openStudy(const std::vector<Source>& sources, const Documents& documents, const StudyOptions& options);

}  // namespace mircause
