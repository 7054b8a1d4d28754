#include "api/registry.hpp"
#include "study/layout/layout.hpp"
#include "study/open.hpp"

namespace mircause {
namespace {

struct AddDocumentRequest {
  int id = 0;
  DocumentOrigin origin;
};

struct KeepDocumentsRequest {
  std::vector<int> ids;
};

struct OpenRequest {
  /// The id to give the study.
  int study = 0;
  std::vector<Source> sources;
  StudyOptions options;
};

/// A key for the input, so that the same bytes are not unpacked twice.
std::string digest(const Nothing&, Call& call) { return Stage<std::string>(std::move(call.input)).node()->key; }

/// The input is the start of a text.
std::string findDelimiter(const Nothing&, Call& call) { return chooseDelimiter(call.input); }

/// The input is the whole text, in UTF-8.
Nothing addDocument(const AddDocumentRequest& request, Call& call) {
  call.workspace.state<Documents>().insert_or_assign(request.id, Document(std::move(call.input), request.origin));
  return {};
}

Nothing keepDocuments(const KeepDocumentsRequest& request, Call& call) {
  std::erase_if(call.workspace.state<Documents>(),
                [&](const auto& entry) { return std::ranges::count(request.ids, entry.first) == 0; });
  return {};
}

std::vector<SheetPreview> preview(const Source& source, Call& call) {
  std::vector<SheetPreview> sheets;
  for (const int id : source.documents) {
    const Document& document = call.workspace.state<Documents>().at(id);
    const bool meant = source.settings.sheet.value_or(document.origin().sheet) == document.origin().sheet;
    sheets.push_back(previewSheet(document, source.name, meant ? source.settings : FileSettings()));
  }
  return sheets;
}

InputReport open(const OpenRequest& request, Call& call) {
  OpenedStudy opened = openStudy(request.sources, call.workspace.state<Documents>(), request.options);
  call.workspace.addStudy(request.study, std::move(opened.study));
  return std::move(opened.report);
}

}  // namespace

void addInputCommands(Registry& registry) {
  registry.add("digest", digest);
  registry.add("findDelimiter", findDelimiter);
  registry.add("addDocument", addDocument);
  registry.add("keepDocuments", keepDocuments);
  registry.add("preview", preview);
  registry.add("open", open);
}

}  // namespace mircause
