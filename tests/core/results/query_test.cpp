#include "results/query.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "random_matrices.hpp"
#include "results/export.hpp"
#include "results/rows.hpp"
#include "results/seriation.hpp"

using namespace mircause;
using Catch::Matchers::ContainsSubstring;

namespace {

const Axis mirnas{Entity::mirna,
                  {"hsa-mir-10a", "hsa-mir-124-1", "hsa-mir-124-2", "hsa-mir-21", "hsa-mir-215", "hsa-mir-9"},
                  {{}, {"hsa-miR-124-3p"}, {"hsa-miR-124-3p"}, {"hsa-miR-21-5p"}, {}, {}},
                  {"hsa-mir-10a", "hsa-mir-124", "hsa-mir-124", "hsa-mir-21", "hsa-mir-215", "hsa-mir-9"}};
const Axis diseases{Entity::disease, {"=1+1", "Carcinoma, Hepatocellular", "Stroke", "asthma"}};

PairTable tableOf(const MatrixF& scores, const Mask& flags) {
  return {std::make_shared<Axis>(mirnas), std::make_shared<Axis>(diseases),
          std::make_shared<Ranking>(rankPairs(scores, flags))};
}

PairTable randomTable(Random& random) {
  return tableOf((testing::randomMatrix(random, 6, 4) * 9).array().floor().cast<float>(),
                 (testing::randomMatrix(random, 6, 4) * 16).cast<std::uint8_t>());
}

/// The obvious way: list, filter, sort.
std::vector<PackedCell> selectSlowly(const Ranking& ranking, const PairQuery& query) {
  std::vector<PackedCell> cells, kept;
  for (Index cell = 0; cell < 24; ++cell) cells.push_back(packCell(cell / 4, cell % 4));
  std::ranges::stable_sort(cells, {}, [&](PackedCell cell) { return -ranking.scores(rowOf(cell), columnOf(cell)); });
  for (const PackedCell cell : cells) {
    const auto flags = ranking.flags(rowOf(cell), columnOf(cell));
    const auto taken = std::ranges::count(kept, columnOf(cell), columnOf);
    if (std::ranges::count(query.status, statusOf(flags)) == 0 || (query.mine && !(flags & mineFlag))) continue;
    if (query.top == 0 || taken < query.top) kept.push_back(cell);
  }
  if (query.sort == SortKey::mirna)
    std::ranges::stable_sort(kept, {}, [](PackedCell cell) { return std::array{1, 3, 4, 2, 5, 0}[rowOf(cell)]; });
  if (query.sort == SortKey::disease)
    std::ranges::stable_sort(kept, {}, [](PackedCell cell) { return std::array{0, 2, 3, 1}[columnOf(cell)]; });
  return kept;
}

}  // namespace

TEST_CASE("a query equals filtering and sorting a list") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const PairTable table = randomTable(random);
    const PairQuery query{.status = {static_cast<PairStatus>(random.below(4)), PairStatus::known},
                          .mine = random.below(2) == 0,
                          .top = static_cast<int>(random.below(3)),
                          .sort = std::array{SortKey::score, SortKey::mirna, SortKey::disease}[trial % 3]};
    CHECK(selectPairs(table, table.ranking->order, query).cells == selectSlowly(*table.ranking, query));
  }
}

TEST_CASE("a rank is one more than the unknown pairs that score higher") {
  Random random(2);
  const Ranking ranking = *randomTable(random).ranking;
  for (const PackedCell cell : ranking.order) {
    const Index row = rowOf(cell), column = columnOf(cell);
    int rank = 1;
    for (Index other = 0; other < 6; ++other) {
      rank +=
          !(ranking.flags(other, column) & knownFlag) && ranking.scores(other, column) > ranking.scores(row, column);
    }
    CHECK(ranking.rankInColumn(row, column) == (ranking.flags(row, column) & knownFlag ? 0 : rank));
  }
}

TEST_CASE("search ignores case and punctuation, and an exact one takes no near match") {
  using Found = std::vector<std::uint8_t>;
  CHECK(searchAxis(mirnas, "miR-21", false) == Found{0, 0, 0, 1, 1, 0});
  for (const char* text : {"miR-21", "MIR21", "miR\u201121", "hsa-miR-21-5p"}) CHECK(findName(mirnas, text) == 3);
  CHECK(findName(diseases, "=1+1") == 0);
  CHECK(searchAxis(diseases, "hepato carcinoma", false) == Found{0, 1, 0, 0});
  CHECK_THROWS_WITH(findName(mirnas, "miR-124-3p"), ContainsSubstring("hsa-mir-124-1; hsa-mir-124-2"));
  CHECK_THROWS_WITH(findName(mirnas, "mir-2"), ContainsSubstring("has no miRNA"));
}

TEST_CASE("popularity is not specific, and what stands out from it is") {
  const Eigen::VectorXf rows{{1, 5, 2, 8, 3, 4}};
  const Eigen::RowVectorXf columns{{1, 9, 3, 2}};
  MatrixF scores = rows.lazyProduct(columns);
  const Mask flags = Mask::Zero(6, 4);
  const Ranking plain = rankPairs(scores, flags);
  for (const PackedCell cell : plain.order) CHECK(std::abs(specificity(plain, rowOf(cell), columnOf(cell))) < 1e-6);
  scores(0, 2) = 15;
  CHECK(specificOrder(rankPairs(scores, flags))[0] == packCell(0, 2));
}

TEST_CASE("grouped loci show the best one, and name the other") {
  MatrixF scores = MatrixF::Zero(6, 4);
  scores(2, 2) = 1;
  const PairTable table = tableOf(scores, Mask::Zero(6, 4));
  const PairQuery query{.mirna = "124", .disease = "stroke", .groupLoci = true};
  const PairPage page = describePairs(table, selectPairs(table, table.ranking->order, query));
  REQUIRE(page.total == 1);
  CHECK(page.rows[0].mirna == "hsa-mir-124-2");
  CHECK(page.rows[0].otherLoci.at(0).mirna == "hsa-mir-124-1");
}

TEST_CASE("exported names stay text") {
  const PairTable table = tableOf(MatrixF::Constant(6, 4, 1.5e-9F), Mask::Zero(6, 4));
  const Selection two{2, {packCell(0, 0), packCell(0, 1)}};
  CHECK(writePairs(table, two, SheetFormat::csv, false) ==
        "hsa-mir-10a,'=1+1,1.5e-09,new,1,1,0,both\nhsa-mir-10a,\"Carcinoma, Hepatocellular\",1.5e-09,new,1,1,0,both\n");
  CHECK_THAT(writePairs(table, two, SheetFormat::json, true), ContainsSubstring(R"(],["hsa-mir-10a","=1+1",1.5e-09,)"));
}

TEST_CASE("a heat map's order puts each cluster together") {
  Random random(3);
  Matrix similarity = testing::randomMatrix(random, 30, 30) * 0.2;
  for (Index cell = 0; cell < 900; ++cell) similarity.data()[cell] += cell / 30 % 3 == cell % 3;
  const std::vector<int> order = clusterOrder(similarity);
  REQUIRE(order.size() == 30);
  for (int place = 0; place < 30; ++place) CHECK(order[place] % 3 == order[place / 10 * 10] % 3);
  CHECK(clusterOrder(Matrix::Constant(5, 5, NAN)).size() == 5);
}
