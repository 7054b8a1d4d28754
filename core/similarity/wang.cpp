#include "similarity/wang.hpp"

#include <cmath>

namespace mircause {
namespace {

struct Descendant {
  Index disease;
  double contribution;
};

/// Adds to each disease's cell of `shared` what the ancestors that it has among `ancestors` contribute to both sides.
[[gnu::noinline]] void addSharedAncestors(const std::vector<TermContribution>& ancestors,
                                          const std::vector<std::vector<Descendant>>& descendants, double* shared) {
  for (const TermContribution& ancestor : ancestors) {
    for (const Descendant& other : descendants[ancestor.term]) {
      shared[other.disease] += ancestor.contribution + other.contribution;
    }
  }
}

}  // namespace

std::vector<TermContribution> ancestorContributions(const Ontology& ontology, int term, double decay) {
  std::vector<bool> seen(ontology.parents.size());
  std::vector<TermContribution> found{{.term = term}};
  seen[term] = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const TermContribution child = found[next];
    for (const int parent : ontology.parents[child.term]) {
      if (seen[parent]) continue;
      seen[parent] = true;
      found.push_back({parent, child.distance + 1, child.contribution * decay});
    }
  }
  return found;
}

Matrix wangSimilarity(const Ontology& ontology, double decay) {
  const Index count = std::ssize(ontology.termOfDisease);
  std::vector<std::vector<TermContribution>> ancestors(count);
  std::vector<std::vector<Descendant>> descendants(ontology.parents.size());
  std::vector<double> semanticValue(count, NAN);
  for (Index disease = 0; disease < count; ++disease) {
    if (ontology.termOfDisease[disease] < 0) continue;
    ancestors[disease] = ancestorContributions(ontology, ontology.termOfDisease[disease], decay);
    semanticValue[disease] = 0;
    for (const TermContribution& ancestor : ancestors[disease]) {
      semanticValue[disease] += ancestor.contribution;
      descendants[ancestor.term].push_back({disease, ancestor.contribution});
    }
  }

  Matrix similarity = Matrix::Zero(count, count);
  for (Index a = 0; a < count; ++a) {
    addSharedAncestors(ancestors[a], descendants, similarity.row(a).data());
    for (Index b = 0; b <= a; ++b) {
      similarity(a, b) = similarity(b, a) = similarity(a, b) / (semanticValue[a] + semanticValue[b]);
    }
  }
  return similarity;
}

}  // namespace mircause
