#include "study/read/files.hpp"

#include "study/layout/roles.hpp"

namespace mircause {

void File::forEachName(Entity entity, const std::function<void(Text, const Link*)>& visit) const {
  for (const bool left : {true, false}) {
    if ((left ? rowEntity(role()) : columnEntity(role())) != entity) continue;
    for (const Link& link : links.rows) visit(left ? link.left : link.right, &link);
    for (const Text name : left ? links.lefts : links.rights) visit(name, nullptr);
    for (const Text name : left ? grid.rows : grid.columns) visit(name, nullptr);
  }
}

Files readFiles(std::list<Input>& inputs) {
  Files files;
  for (Input& input : inputs) {
    File& file = files.emplace_back(File{input});
    const Role role = input.role();
    if (role == Role::names) continue;
    if (role == Role::mesh || role == Role::ontology || role == Role::synonyms) {
      file.terms = readTerms(input);
    } else if (!takes(role, Shape::records)) {
      file.records = readMirnaRecords(input);
    } else if (holdsValues(role)) {
      file.grid = readGrid(input);
    } else {
      file.links = readLinks(input);
    }
  }
  return files;
}

File* onlyFile(Files& files, Role role) {
  File* found = nullptr;
  for (File& file : files) {
    if (file.role() != role) continue;
    if (found)
      file.input.fail(sentence("a study takes one ", roleName(role), " file, and ", found->input.label(),
                               " is another. Leave one out."));
    found = &file;
  }
  return found;
}

}  // namespace mircause
