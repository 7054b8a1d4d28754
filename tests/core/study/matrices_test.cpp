#include "base/random.hpp"
#include "checks.hpp"
#include "study/text/numbers.hpp"

namespace {

Values viewOf(const std::string& text, Role role = Role::similarity) {
  return cellsOf(openTexts({as(role, text)}).study.views.at(0).values);
}

const TextFile threeMirnas{"names.txt", "hsa-mir-3\t1\nhsa-mir-2\t3\nhsa-mir-1\t2\n"};

}  // namespace

TEST_CASE("every form of a matrix is joined by name") {
  for (const char* text : {
           "mirna\thsa-mir-1\thsa-mir-2\nhsa-mir-1\t0.9\t0.25\nhsa-mir-2\t0.25\t1\n",
           "\thsa-mir-2\thsa-mir-1\nhsa-mir-1\t0.25\t0.9\nhsa-mir-2\t1\t0.25\n",
           "hsa-mir-1\thsa-mir-2\nhsa-mir-2\t0.25\t1\nhsa-mir-1\t0.9\t0.25\n",
           "hsa-mir-1 hsa-mir-2\nhsa-mir-1  0.9 0.25\nhsa-mir-2 2.5e-1 1\n",
           "Our similarity\n\n;miR-1;miR-2;\nmiR-1;0,9;0,25;\nmiR-2;25%;1;\nTotal;1,15;1,25\nMade on a Monday\n",
           ",hsa-mir-1,hsa-mir-2,note\nhsa-mir-1,0.9,,checked\nhsa-mir-2,0.25,1,\n",
           "hsa-mir-2,hsa-mir-1,mirna\n0.25,0.9,hsa-mir-1\n1,0.25,hsa-mir-2\n",
           "hsa-mir-1,hsa-mir-2\n0.9,0.25\n0.25,1\n",
           "mirna1,mirna2,similarity\nhsa-mir-2,hsa-mir-1,0.25\nhsa-mir-1,hsa-mir-1,0.9\n",
           "hsa-mir-2\thsa-mir-1\t0.25\nhsa-mir-1\thsa-mir-1\t0.9\n",
       }) {
    CAPTURE(text);
    CHECK(viewOf(text) == Values{0.9, 0.25, 0.25, 1});
    CHECK(cellsOf(openTexts({{"dropped", text}}).study.views.at(0).values) == Values{0.9, 0.25, 0.25, 1});
  }
}

TEST_CASE("empty and NA mean no data, and so does a name that the matrix lacks") {
  const auto [study, report] =
      openTexts({pairs("hsa-mir-3\tGlioma\n"), {"tf_similarity.txt", "\tmiR-1\tmiR-2\nmiR-1\t\t\nmiR-2\tNA\t0.5\n"}});
  CHECK(study.views[0].name == "tfs");
  CHECK(cellsOf(study.views[0].values) == Values{-1, -1, -1, -1, 0.5, -1, -1, -1, -1});
  CHECK(report.coverage.at(0).missing == Names{"hsa-mir-1", "hsa-mir-3"});
}

TEST_CASE("a network keeps its direction, and a list of edges holds both ways") {
  CHECK(viewOf("\tmiR-1\tmiR-2\nmiR-1\t0\t1\nmiR-2\t0\t0\n", Role::network) == Values{0, 1, 0, 0});
  CHECK(viewOf("miR-1\tmiR-2\nmiR-2\tmiR-3\n", Role::network) == Values{0, 1, 0, 1, 0, 1, 0, 1, 0});
  CHECK(viewOf("\tmiR-1\nmiR-1\t0\n", Role::network) == Values{0});
}

TEST_CASE("names that become one take their best-matching pair") {
  CHECK(viewOf("\tmiR-1-5p\tmiR-1-3p\tmiR-2\nmiR-1-5p\t1\t0.1\t0.3\nmiR-1-3p\t0.1\t1\t0.6\nmiR-2\t0.3\t0.6\t1\n") ==
        Values{1, 0.6, 0.6, 1});
}

TEST_CASE("a bad cell or row is refused by its place") {
  const auto withCell = [](const std::string& cell) {
    return refusal({as(Role::similarity, "\tmiR-1\tmiR-2\nmiR-1\t1\t0\nmiR-2\t" + cell + "\t1\n", "m.tsv")});
  };
  CHECK_THAT(withCell("-0.5"), ContainsSubstring("m.tsv, line 3, column 2: \"-0.5\" is negative"));
  CHECK_THAT(withCell("Inf"), ContainsSubstring("line 3, column 2: \"Inf\" is infinite"));
  CHECK_THAT(withCell("1e999"), ContainsSubstring("is infinite"));
  CHECK_THAT(withCell("high"), ContainsSubstring("line 3, column 2: \"high\" is not a number"));
  CHECK_THAT(withCell("1,234"), ContainsSubstring("decimal comma or a thousands separator"));
  CHECK_THAT(withCell("0\t0"), ContainsSubstring("m.tsv, line 3: it has 4 cells"));
  CHECK_THAT(refusal({as(Role::similarity, "\tmiR-1\tmiR-2\nmiR-1\t1\nmiR-2\t0\t1\n")}),
             ContainsSubstring("line 2: it has 2 cells"));
  CHECK_THAT(refusal({as(Role::similarity, "\tmiR-1\tmiR-2\nmiR-1\t1\t0\nmiR-1\t0\t1\n")}),
             ContainsSubstring("names two rows"));
  CHECK_THAT(refusal({as(Role::similarity, "\tGlioma\tAsthma\nGlioma\t1\t0\nAsthma\t0\t1\n")}),
             ContainsSubstring("should hold a miRNA by miRNA"));
  CHECK_THAT(refusal({as(Role::diseaseSimilarity, "\tGlioma\tAsthma\nGlioma\t1\tx\nAsthma\tx\t1\n")}),
             ContainsSubstring("line 2, column 3"));
}

TEST_CASE("a matrix without names takes the one list of its size, or is refused") {
  for (const char* text : {"1\t0.1\t0.2\n0.1\t1\t0.3\n0.2\t0.3\t1\n", ",0,1,2\n0,1,0.1,0.2\n1,0.1,1,0.3\n2,0.2,0.3,1\n",
                           "V1 V2 V3\n1 1 0.1 0.2\n2 0.1 1 0.3\n3 0.2 0.3 1\n"}) {
    CAPTURE(text);
    const TextFile bare{"own.txt", text};
    const Study study = openTexts({bare, threeMirnas, {"diseases.txt", "Glioma\nAsthma\n"}}).study;
    CHECK(study.views.at(0).name == "own");
    CHECK(cellsOf(study.views[0].values) == Values{1, 0.3, 0.1, 0.3, 1, 0.2, 0.1, 0.2, 1});
    CHECK_THAT(refusal({bare}),
               ContainsSubstring("own.txt: this 3 by 3 matrix has no names") && ContainsSubstring("--row-names"));
  }
  const TextFile bare{"own.txt", "1\t0\t0\n0\t1\t0\n0\t0\t1\n"};
  const TextFile list{"a.txt", "miR-1\nmiR-2\nmiR-3\n"};
  const TextFile other{"b.txt", "miR-4\nmiR-5\nmiR-6\n", {Role::names}};
  CHECK_THAT(refusal({bare, list, other}), ContainsSubstring("fit in several ways"));
  CHECK(openTexts({{bare.name, bare.text, {.rowNames = "b.txt"}}, other}).study.mirnas ==
        Names{"hsa-mir-4", "hsa-mir-5", "hsa-mir-6"});
}

TEST_CASE("scores add names only as a matrix") {
  const TextFile study = pairs("hsa-mir-1\tGlioma\nhsa-mir-2\tGlioma\n");
  const auto listed = openTexts(
      {study,
       {"out.tsv",
        "mirna\tdisease\trank\tscore\tstatus\nhsa-mir-2\tGlioma\t1\t-0.5\tnew\nhsa-mir-3\tGlioma\t2\t-2\tnew\n"}});
  CHECK(cellsOf(*listed.study.scores) == Values{-1, -0.5});
  CHECK(linesLeftOut(listed.report.files[1], "not in the study") == Lines{3});
  CHECK(cellsOf(*openTexts({study, as(Role::scores, "\thsa-mir-3\thsa-mir-1\nGlioma\t3\t4\n")}).study.scores) ==
        Values{4, -1, 3});
}

TEST_CASE("numbers are read as spreadsheets write them") {
  const auto read = [](Text cell, DecimalMark mark = DecimalMark::unknown) {
    return readNumber(cell, mark).value_or(-99);
  };
  for (const Text cell : {"1234.5", "1,234.5", "1.234,5", "1 234,5", "1'234.5", "+1234.5", "1,2345E3"})
    CHECK(read(cell) == 1234.5);
  CHECK(read("−0,5") == -0.5);
  CHECK(read("1.234") == 1.234);
  CHECK(read("1.234", DecimalMark::comma) == 1234);
  CHECK(read("1,234", DecimalMark::comma) == 1.234);
  CHECK(read("1,234", DecimalMark::point) == 1234);
  for (const Text cell : {"1,234", "1.2.3", "1,2,3", "--1", "0x10", "1 2", "%"}) CHECK(read(cell) == -99);
  CHECK(readId("5,702,198") == 5702198);
  CHECK(readId("5.702198E+06") == 5702198);
  CHECK_FALSE(readId("5.70E+06"));
}

TEST_CASE("the order of files, rows and columns does not show in the study") {
  const auto open = [](Seed seed) {
    Random random(seed);
    const auto shuffled = [&] {
      std::vector order{1, 2, 3, 4, 5, 6};
      random.shuffle(order);
      return order;
    };
    const auto table = [&](const std::string& across, const std::string& arms) {
      std::string text;
      const std::vector<int> columns = shuffled();
      for (const int column : columns) text += sentence("\t", across, column);
      for (const int row : shuffled()) {
        text += sentence("\nhsa-miR-", arms.empty() ? sentence(row) : sentence("1-", row, arms));
        for (const int column : columns) text += sentence("\t0.", row * column + 7);
      }
      return text;
    };
    std::string list;
    for (const int row : shuffled())
      list += sentence("miR-", row, row % 2 ? "\tLung Disease " : "\tlung disease ", row % 3, "\n");
    std::vector files{pairs(list), as(Role::similarity, table("miR-", ""), "a"),
                      as(Role::network, table("miR-", ""), "b"), as(Role::expression, table("tissue ", "-3p"))};
    random.shuffle(files);
    const Study study = openTexts(files).study;
    return std::tuple(factsOf(study), cellsOf(study.views[0].values), study.views[1].network, study.expression->columns,
                      cellsOf(study.expression->values));
  };
  for (Seed seed = 1; seed < 8; ++seed) CHECK(open(seed) == open(0));
}
