#include "study/read/name_lists.hpp"

#include "base/limits.hpp"
#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"

namespace mircause {
namespace {

struct NameList {
  Input* input = nullptr;
  /// In the order of their numbers if they have any, else of their lines.
  Cells names;
  /// The number of the first name, if the list gives it.
  std::optional<int> first;
  std::optional<Entity> entity;
  bool attached = false;
};

NameList readNameList(Input& input) {
  const Layout& layout = input.layout;
  const int nameColumn =
      layout.has(Field::cid)
          ? layout.columnOf(Field::cid)
          : static_cast<int>(std::ranges::find_if(layout.fields, isNameField) - layout.fields.begin());
  const int numberColumn = layout.columnOf(Field::value);
  std::map<int, Text> numbered;
  input.forEachRow([&](int line, const Cells& cells) {
    const auto number = numberColumn < 0 ? static_cast<int>(numbered.size()) : wholeNumber(cellAt(cells, numberColumn));
    if (!number || *number > limits.rows || !numbered.emplace(*number, cellAt(cells, nameColumn)).second) {
      input.fail(line, numberColumn,
                 quote(cellAt(cells, numberColumn)) + " should be a number that no other name has.");
    }
    if (input.role() == Role::names) input.use(line);
  });
  NameList list{&input};
  if (numberColumn >= 0 && !numbered.empty()) list.first = std::min(numbered.begin()->first, 1);
  for (const auto& [number, name] : numbered) {
    list.names.resize(number - list.first.value_or(0));
    list.names.push_back(name);
  }
  list.entity = input.role() == Role::names ? entityOf(list.names) : rowEntity(input.role());
  return list;
}

/// The size of a matrix, or the largest numbers of index pairs.
struct Extent {
  int rows = 0;
  int columns = 0;
  bool fromZero = false;
};

Extent extentOf(Input& input) {
  Extent extent;
  const int first = input.layout.firstValue;
  input.forEachRow([&](int line, const Cells& cells) {
    if (input.layout.shape == Shape::grid) {
      const auto end = std::find_if(cells.rbegin(), cells.rend(), [](Text cell) { return !cell.empty(); }).base();
      extent = {extent.rows + 1, std::max(extent.columns, static_cast<int>(end - cells.begin()) - first)};
      return;
    }
    for (const int side : {0, 1}) {
      const auto number = wholeNumber(cellAt(cells, first + side));
      if (!number)
        input.fail(line, first + side, quote(cellAt(cells, first + side)) + " should be the number of a name.");
      int& most = side == 0 ? extent.rows : extent.columns;
      most = std::max(most, *number);
      extent.fromZero |= *number == 0;
    }
  });
  return extent;
}

class Matcher {
 public:
  Matcher(Input& input, std::vector<NameList>& lists) : input_(input), lists_(lists), extent_(extentOf(input)) {}

  void attach() {
    const FileSettings& settings = input_.source.settings;
    const auto role = input_.layout.role;
    const bool square = isGrid() && (role ? isSquare(*role) : extent_.rows == extent_.columns);
    NameList* rows = named(settings.rowNames);
    NameList* columns = named(settings.columnNames);
    if (square && !rows != !columns) rows = columns = rows ? rows : columns;
    const bool bareColumns = role && hasBareColumns(*role) && isGrid();
    if (input_.layout.needsNames && !(rows && (columns || bareColumns))) {
      std::tie(rows, columns) = onlyFit(rows, columns, square);
    }
    for (const auto& [list, side] : {std::pair{rows, "rows"}, {columns, "columns"}}) {
      if (list) input_.note(sentence("Its ", side, " are named by ", list->input->label(), "."));
    }
    if (rows) input_.rowNames = namesOf(*rows);
    if (columns) input_.columnNames = namesOf(*columns);
    if (role) return;
    guessGridRole(input_.layout, input_.rowNames, input_.columnNames,
                  telltaleName(input_.document, input_.source.name));
    input_.layout.needsNames = false;
  }

 private:
  [[nodiscard]] bool isGrid() const { return input_.layout.shape == Shape::grid; }
  [[nodiscard]] int firstNumber(const NameList& list) const { return list.first.value_or(extent_.fromZero ? 0 : 1); }

  /// For index pairs, padded so that a name's position is its number.
  Cells namesOf(NameList& list) const {
    list.attached = true;
    Cells names = list.names;
    if (!isGrid()) names.insert(names.begin(), firstNumber(list), Text());
    return names;
  }

  NameList* named(const std::optional<std::string>& file) {
    if (!file) return nullptr;
    for (NameList& list : lists_) {
      if (list.input->source.name == *file) return &list;
    }
    input_.fail(
        sentence("its names should come from ", *file, ", which is not among the files or is not a list of names."));
  }

  [[nodiscard]] bool fits(const NameList& list, int count) const {
    return isGrid() ? std::ssize(list.names) == count : std::ssize(list.names) + firstNumber(list) > count;
  }

  [[nodiscard]] bool suitsRole(const NameList& first, const NameList& second) const {
    const auto role = input_.layout.role;
    const auto suits = [](const NameList& list, std::optional<Entity> entity) {
      return !list.entity || list.entity == entity;
    };
    return !role || (suits(first, rowEntity(*role)) && suits(second, columnEntity(*role)));
  }

  std::pair<NameList*, NameList*> onlyFit(const NameList* givenRows, const NameList* givenColumns, bool square) {
    std::vector<std::pair<NameList*, NameList*>> found;
    for (NameList& rows : lists_) {
      for (NameList& columns : lists_) {
        if ((givenRows && givenRows != &rows) || (givenColumns && givenColumns != &columns)) continue;
        if (square != (&rows == &columns) || (!square && rows.entity && rows.entity == columns.entity)) continue;
        if (!fits(rows, extent_.rows) || !fits(columns, extent_.columns)) continue;
        const auto sameNames = [&](const auto& other) {
          return other.first->names == rows.names && other.second->names == columns.names;
        };
        if (std::ranges::any_of(found, sameNames)) continue;
        if (suitsRole(rows, columns) || suitsRole(columns, rows)) found.emplace_back(&rows, &columns);
      }
    }
    // A list that numbers its names was made for this, unlike a table of drugs that happens to be as long.
    const auto unnumbered = [](const auto& pair) { return !pair.first->first || !pair.second->first; };
    if (!std::ranges::all_of(found, unnumbered)) std::erase_if(found, unnumbered);
    if (found.size() == 1) return found[0];
    const std::string what = isGrid() ? sentence("this ", extent_.rows, " by ", extent_.columns, " matrix has no names")
                                      : std::string("its pairs are numbers, not names");
    input_.fail(sentence(
        what, found.empty() ? ", and no list of names fits" : ", and the lists of names fit in several ways",
        ". Supply the lists of its row and column names (--row-names FILE=NAMES, --column-names FILE=NAMES)."));
  }

  Input& input_;
  std::vector<NameList>& lists_;
  Extent extent_;
};

}  // namespace

void attachNameLists(std::list<Input>& inputs) {
  const auto wantsLists = [](const Input& input) {
    const bool given = input.source.settings.rowNames || input.source.settings.columnNames;
    return input.layout.needsNames || (given && input.layout.shape == Shape::grid);
  };
  const bool wanted = std::ranges::any_of(inputs, wantsLists);
  std::vector<NameList> lists;
  for (Input& input : inputs) {
    const auto role = input.layout.role;
    const bool isList = role && fieldsNeededBy(*role).size() == 1;
    if (role == Role::names || (wanted && isList)) lists.push_back(readNameList(input));
  }
  for (Input& input : inputs) {
    if (wantsLists(input)) Matcher(input, lists).attach();
  }
  for (const NameList& list : lists) {
    if (list.attached || list.input->role() != Role::names) continue;
    if (!list.input->source.settings.role) {
      list.input->fail("its role is not clear, as its names could be miRNAs, diseases or drugs. Say what it is for.");
    }
    list.input->note("No matrix takes its names from this list.");
  }
}

}  // namespace mircause
