#include "study/join/join.hpp"

namespace mircause {

void joinOntology(Files& files, Naming& naming, Study& study) {
  const auto role = naming.diseaseCatalog.treeRole();
  if (!role) return;
  // Places are looked up within their own file: tree numbers change from one year's MeSH to the next.
  std::unordered_map<Text, Cells> parentsOf;
  for (File& file : files) {
    if (file.role() == Role::ontology && role != Role::ontology)
      file.input.note("MeSH is the disease tree, so this file only gives synonyms.");
    if (file.role() != role) continue;
    std::unordered_map<Text, Text> nameAt;
    for (const Term& term : file.terms) {
      for (const Text place : term.places) {
        const Text first = nameAt.try_emplace(place, term.name).first->second;
        if (first != term.name)
          file.input.fail(term.line, sentence(quote(place), " is also the place of ", quote(first), "."));
      }
    }
    for (const Term& term : file.terms) {
      Cells& parents = parentsOf[term.name];
      for (const Text place : term.parents) {
        if (const auto found = nameAt.find(place); found != nameAt.end()) parents.push_back(found->second);
      }
    }
  }

  std::set<Text> kept;
  Cells waiting;
  std::ranges::copy_if(study.diseases, std::back_inserter(waiting),
                       [&](Text name) { return parentsOf.contains(name); });
  while (!waiting.empty()) {
    const Text name = waiting.back();
    waiting.pop_back();
    if (kept.insert(name).second) std::ranges::copy(parentsOf.at(name), std::back_inserter(waiting));
  }

  Ontology& ontology = study.ontology.emplace();
  ontology.terms.assign(kept.begin(), kept.end());
  for (const Text name : kept) {
    std::vector<int>& parents = ontology.parents.emplace_back();
    for (const Text parent : parentsOf.at(name)) parents.push_back(positionIn(ontology.terms, parent));
    sortDistinct(parents);
  }
  for (const std::string& disease : study.diseases)
    ontology.termOfDisease.push_back(positionIn(ontology.terms, disease));
}

}  // namespace mircause
