#include "study/read/terms.hpp"

#include <unordered_set>

namespace mircause {
namespace {

void placeInMesh(Term& term, Text treeNumbers) {
  term.places = pieces(treeNumbers, "|");
  term.disease = false;
  for (const Text number : term.places) {
    term.disease |= number.starts_with('C') || number.starts_with("F03");
    if (contains(number, ".")) term.parents.push_back(number.substr(0, number.rfind('.')));
  }
}

Term termOfRow(const Layout& layout, int line, const Cells& cells) {
  Term term{line};
  if (layout.shape == Shape::meshTree) {
    term.name = cells[0];
    placeInMesh(term, cellAt(cells, 1));
  } else if (layout.shape == Shape::meshDescriptors) {
    term.ids = {cells[0]};
    term.name = cellAt(cells, 1);
    placeInMesh(term, cellAt(cells, 2));
    term.synonyms = pieces(cellAt(cells, 3), "|");
  } else {
    term.name = cellAt(cells, layout.columnOf(Field::heading));
    term.synonyms = pieces(cellAt(cells, layout.columnOf(Field::synonym)), "|");
  }
  return term;
}

/// The value of an OBO line without its comment and modifiers.
Text bareValue(Text value) { return trim(value.substr(0, std::min(value.find(" !"), value.find(" {")))); }

void addOboLine(Term& term, Text text) {
  if (skipPrefix(text, "id:")) {
    term.places.push_back(bareValue(text));
    term.ids.push_back(bareValue(text));
  } else if (skipPrefix(text, "name:")) {
    term.name = bareValue(text);
  } else if (skipPrefix(text, "is_a:")) {
    term.parents.push_back(bareValue(text));
  } else if (skipPrefix(text, "alt_id:") || (skipPrefix(text, "xref:") && fold(text).starts_with("mesh:"))) {
    term.ids.push_back(bareValue(text));
  } else if (skipPrefix(text, "synonym: \"") && contains(text, "\" EXACT")) {
    term.synonyms.push_back(text.substr(0, text.find("\" EXACT")));
  }
}

std::vector<Term> readObo(Input& input) {
  std::vector<Term> terms;
  bool inTerm = false;
  for (int line = 0; line < input.document.lines(); ++line) {
    const Text text = trim(input.document.line(line));
    if (text.starts_with('[')) {
      inTerm = text == "[Term]";
      if (inTerm) terms.push_back({line});
    } else if (inTerm && text.starts_with("is_obsolete: true")) {
      input.leaveOut(terms.back().line, "obsolete");
      terms.pop_back();
      inTerm = false;
    } else if (inTerm) {
      addOboLine(terms.back(), text);
    }
  }
  return terms;
}

}  // namespace

std::vector<Term> readTerms(Input& input) {
  std::vector<Term> terms;
  if (input.layout.shape == Shape::obo) {
    terms = readObo(input);
  } else {
    input.forEachRow([&](int line, const Cells& cells) { terms.push_back(termOfRow(input.layout, line, cells)); });
  }
  std::unordered_set<Text> lines;
  std::erase_if(terms, [&](const Term& term) {
    const bool incomplete = term.name.empty() || (term.places.empty() && term.synonyms.empty());
    if (incomplete) {
      input.leaveOut(term.line, "lacks a name, or both a place and synonyms");
    } else {
      input.use(term.line, input.layout.shape != Shape::obo && !lines.insert(input.document.line(term.line)).second);
    }
    return incomplete;
  });
  return terms;
}

}  // namespace mircause
