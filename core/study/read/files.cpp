#include "study/read/files.hpp"

#include <unordered_set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/layout/roles.hpp"

namespace mircause {

namespace {

/// Refuses at once a file that is far past the limit on names. The limit itself holds after spellings are merged.
void checkTypedNames(const File& file) {
  for (const Entity entity : {Entity::mirna, Entity::disease, Entity::drug}) {
    std::unordered_set<Text> names;
    file.forEachName(entity, [&](Text name, const Link*) {
      if (!names.insert(name).second || std::ssize(names) <= 10L * limits.names) return;
      throw Error(ErrorCode::limit, sentence(file.input.label(), " has more than ", 10 * limits.names,
                                             " different names of one kind, and the limit is ", limits.names, "."));
    });
  }
}

}  // namespace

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
    if (input.givesNames()) checkTypedNames(file);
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
