#include "study/read/gather.hpp"

#include "base/error.hpp"
#include "study/layout/roles.hpp"
#include "study/read/name_lists.hpp"

namespace mircause {
namespace {

/// Why the input cannot be read in its role; empty if it can.
std::string misfit(const Input& input) {
  const Layout& layout = input.layout;
  if (layout.shape == Shape::empty) return "it has no rows.";
  if (!layout.role)
    return layout.needsNames ? "" : sentence("its role is not clear, as ", layout.why, ". Say what it is for.");
  const Role role = input.role();
  if (!takes(role, layout.shape))
    return sentence("it should hold ", expectedContent(role), ", but does not look like that.");
  if (layout.shape != Shape::records) return "";
  const std::vector<Field> needed = fieldsNeededBy(role);
  for (std::size_t side = 0; side < needed.size(); ++side) {
    if (layout.nameColumn(needed, side) >= 0) continue;
    const Text field = enumNames(Field{})[static_cast<int>(needed[side])];
    return sentence("it should hold ", expectedContent(role), ", but no column is clearly the ", field,
                    ". Give that column the header \"", field, "\", or choose the columns.");
  }
  return "";
}

std::string sheetNames(const std::list<Input>& inputs) {
  std::vector<std::string> names;
  for (const Input& input : inputs) names.push_back(quote(input.document.origin().sheet));
  return listed(names);
}

/// Of several sheets, those that can be read. Two sheets of pairs may be cases and controls, so that is not guessed.
void chooseSheets(std::list<Input>& sheets, std::vector<std::string>& notes) {
  const Source& source = sheets.front().source;
  if (source.settings.sheet) {
    const std::string all = sheetNames(sheets);
    sheets.remove_if([&](const Input& sheet) { return sheet.document.origin().sheet != *source.settings.sheet; });
    if (!sheets.empty()) return;
    throw Error(ErrorCode::input,
                sentence(source.name, " has no sheet ", quote(*source.settings.sheet), ", only ", all, "."));
  }
  const auto isEmpty = [](const Input& sheet) { return sheet.layout.shape == Shape::empty; };
  if (!std::ranges::all_of(sheets, isEmpty)) sheets.remove_if(isEmpty);
  const auto isData = [](const Input& sheet) {
    const auto seen = sheet.source.settings.role ? layOut(sheet.document, sheet.source.name, {}) : sheet.layout;
    return misfit(sheet).empty() &&
           (seen.shape == Shape::grid || seen.needsNames || (seen.role && seen.role != Role::names));
  };
  const bool needsLists = std::ranges::any_of(sheets, [](const Input& sheet) { return sheet.layout.needsNames; });
  if (sheets.size() > 1 && std::ranges::any_of(sheets, isData)) {
    sheets.remove_if([&](const Input& sheet) {
      if (isData(sheet) || (needsLists && sheet.layout.role == Role::names)) return false;
      notes.push_back(sheet.label() + " was not read: it does not look like data of the kind that is wanted.");
      return true;
    });
  }
  for (const Input& sheet : sheets) {
    const auto role = sheet.layout.role;
    const auto same = [&](const Input& other) { return role && other.layout.role == role; };
    const bool ownView = !source.settings.view && (role == Role::similarity || role == Role::network);
    if (sheet.document.origin().workbook && !ownView && std::ranges::count_if(sheets, same) > 1) {
      throw Error(ErrorCode::input, sentence(source.name, " has several sheets that could be meant: ",
                                             sheetNames(sheets), ". Choose the sheet."));
    }
  }
}

/// test.tsv beside train.tsv is held out, not trained on.
void recogniseTestFile(std::list<Input>& inputs) {
  const auto isNamed = [](const Input& input, Text words) {
    const std::string name = fold(fileStem(telltaleName(input.document, input.source.name)));
    const auto matches = [&](Text part) { return isOneOf(part, words); };
    return input.layout.role == Role::associations && std::ranges::any_of(pieces(name, " _-.0123456789"), matches);
  };
  const auto isTraining = [&](const Input& input) { return isNamed(input, "train training trainset"); };
  if (std::ranges::none_of(inputs, isTraining)) return;
  for (Input& input : inputs) {
    if (input.source.settings.role || !isNamed(input, "test testing testset") || isTraining(input)) continue;
    input.layout.role = Role::test;
    input.layout.why = "it is named as the test file beside a training file";
  }
}

}  // namespace

std::list<Input> gatherInputs(const std::vector<Source>& sources, const Documents& documents,
                              std::vector<std::string>& notes) {
  std::list<Input> inputs;
  for (const Source& source : sources) {
    std::list<Input> sheets;
    for (const int id : source.documents) sheets.emplace_back(source, documents.at(id));
    if (sheets.empty()) throw Error(ErrorCode::input, source.name + " holds nothing to read.");
    chooseSheets(sheets, notes);
    inputs.splice(inputs.end(), sheets);
  }
  const auto checkAll = [&] {
    for (const Input& input : inputs) {
      if (const std::string cause = misfit(input); !cause.empty()) input.fail(cause);
    }
  };
  checkAll();
  attachNameLists(inputs);
  checkAll();
  recogniseTestFile(inputs);
  return inputs;
}

}  // namespace mircause
