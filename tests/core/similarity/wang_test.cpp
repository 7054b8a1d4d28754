#include "similarity/wang.hpp"

#include "checks.hpp"

using namespace mircause;
using namespace mircause::testing;

TEST_CASE("an ancestor contributes by its shortest distance") {
  const Ontology ontology{{"root", "a", "b", "leaf"}, {{}, {0}, {1}, {2, 0}}, {3, 2}};
  std::map<int, double> contributions;
  for (const auto& ancestor : ancestorContributions(ontology, 3, 0.5)) {
    CHECK(ancestor.contribution == std::pow(0.5, ancestor.distance));
    contributions[ancestor.term] += ancestor.contribution;
  }
  CHECK(contributions == std::map<int, double>{{0, 0.5}, {1, 0.25}, {2, 0.5}, {3, 1}});
  CHECK(near(wangSimilarity(ontology, 0.5)(0, 1), (1.25 + 1.75) / (2.25 + 1.75)));
}

TEST_CASE("Wang similarity follows Eq. 4 to 6, even on cycles") {
  Random random(7);
  constexpr int terms = 16;
  const Ontology ontology{Names(terms), linkedColumns(randomMask(random, terms, terms, 0.1)), {0, 3, -1, 3, 7, 8, 15}};
  for (const double decay : {0.01, 0.5, 0.8, 1.0}) {
    Matrix meaning = Matrix::Identity(terms, terms);
    for (int round = 0; round < terms; ++round) {
      for (int child = 0; child < terms; ++child) {
        for (const int parent : ontology.parents[child]) {
          meaning.col(parent) = meaning.col(parent).cwiseMax(decay * meaning.col(child));
        }
      }
    }
    CHECK(cellsAre(wangSimilarity(ontology, decay), [&](int a, int b) {
      if (a == 2 || b == 2) return double{NAN};
      const auto first = meaning.row(ontology.termOfDisease[a]).array();
      const auto second = meaning.row(ontology.termOfDisease[b]).array();
      return (first * second > 0).select(first + second, 0).sum() / (first + second).sum();
    }));
  }
}
