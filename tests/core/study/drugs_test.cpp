#include "checks.hpp"

namespace {

const TextFile mirnaList{"mirnas.txt", "hsa-mir-124-1\t1\r\nhsa-mir-124-2\t2\r\nhsa-mir-21\t3\r\n"};
const TextFile drugList{"drugs.txt", "CID:7\t1\r\nCID:8\t2\r\n"};

Names linksOf(const Study& study) {
  Names links;
  for (const DrugMirnaRow& link : study.drugs.links)
    links.push_back(study.drugs.ids[link.drug] + "|" + study.mirnas[link.mirna]);
  return links;
}

}  // namespace

TEST_CASE("in SM2miR, a drug without a CID goes by its name, and a miRNA links to its loci") {
  const auto [study, report] =
      openTexts({mirnaList,
                 drugList,
                 {"sm2mir.txt",
                  "miRNA\tmiRBase\tsmall melocule\tCID\tSpecies\tCondition\tPMID\tExpression pattern of miRNA\t\n"
                  "miR-21*\tMIMAT0000001\tAlphin \t7\tHomo sapiens \tglioma cells\t12345678\tup-regualted\t\n"
                  "miR-124\tNULL\tBetol\t8\tHomo sapiens\tglioma cells\t12345678\tdown-regulated\t\n"
                  "miR-21\tNULL\tLeaf extract\tNULL\tHomo sapiens\tglioma cells\t12345678\tup-regulated\t\n"
                  "miR-21\tNULL\tGammide\t9\tMus musculus\tlung\t12345678\tup-regulated\t\n"}});
  CHECK(linksOf(study) ==
        Names{"CID:7|hsa-mir-21", "CID:8|hsa-mir-124-1", "CID:8|hsa-mir-124-2", "Leaf extract|hsa-mir-21"});
  CHECK(study.mirnas.size() == 3);
  CHECK(study.drugs.info[0].name == "Alphin");
  CHECK(study.drugs.links[0].direction == Direction::up);
  CHECK(study.drugs.links[1].direction == Direction::down);
  CHECK(linesLeftOut(report.files[2], "another species") == Lines{5});
  CHECK_THAT(report.files[2].notes.at(0), ContainsSubstring("goes by its name: 1."));
  CHECK_THAT(report.files[2].notes.at(1), ContainsSubstring("exactly: 1;") && ContainsSubstring("loci: 1."));
}

TEST_CASE("index pairs and matrices without names find their lists") {
  const Study study =
      openTexts({{"pairs.txt", "1\t3\r\n2\t1\r\n"}, {"sim.txt", "0.8\t0.1\n0.1\t0.7\n"}, mirnaList, drugList}).study;
  CHECK(linksOf(study) == Names{"CID:7|hsa-mir-21", "CID:8|hsa-mir-124-1"});
  CHECK(cellsOf(study.drugs.similarities.at(0).values) == Values{0.8, 0.1, 0.1, 0.7});

  const FileSettings named{.role = Role::drugMirna, .rowNames = "mirnas.txt", .columnNames = "drugs.txt"};
  CHECK(linksOf(openTexts({{"p", "1\t2\n", named}, mirnaList, drugList}).study) == Names{"CID:8|hsa-mir-124-1"});
  CHECK_THAT(refusal({{"p", "1\t2\n1\t3\n", named}, mirnaList, drugList}),
             ContainsSubstring("p, line 2, column 2: its list has no name"));
  CHECK_THAT(refusal({{"p", "1\t2\n"}, mirnaList, drugList}), ContainsSubstring("fit in several ways"));
}

TEST_CASE("a drug table gives names and SMILES, by which other files find its drugs") {
  const auto [study, report] =
      openTexts({{"drugs.tsv",
                  "cid\tname\tsmiles\tdrugbank_id\nCID:7\talphin\tCC(=O)O\tDB1\n8\tbetol\t\tDB2\n\tgammide\tCCO\t\n"},
                 pairs("hsa-mir-21\tGlioma\n"),
                 as(Role::gold, "drug\tdisease\nBetol\tglioma\nCID000000007\tGlioma\ndeltine\tGlioma\n")});
  CHECK(study.drugs.ids == Names{"CID:7", "CID:8", "gammide"});
  CHECK(std::tuple(study.drugs.info[0].name, study.drugs.info[0].smiles) == std::tuple("alphin", "CC(=O)O"));
  CHECK(study.drugs.gold == std::vector<Pair>{{0, 0}, {1, 0}});
  CHECK(linesLeftOut(report.files[2], "not in the study") == Lines{4});
  CHECK(openTexts({{"d", "id\tname\tsmiles\nalphin\talphin\tCCO\n"}}).study.drugs.ids == Names{"alphin"});
}

TEST_CASE("fingerprints, side effects and targets become sets") {
  for (const char* text :
       {"CID:7\t0100000000000001\nCID:8\t0000000000000001\n", "drug,1,2,16\nCID:7,0,1,1\nCID:8,0,0,1\n"}) {
    CAPTURE(text);
    const Study study = openTexts({drugList,
                                   {"fingerprints.txt", text},
                                   {"a", "drug\tside effect\nCID:8\tNausea\n"},
                                   {"drug_targets.gmt", "CID:7\tna\tEGFR\tKIT\n"}})
                            .study;
    CHECK(membersOf(study.drugs.sets.at("structure"), 0) == Names{"16", "2"});
    CHECK(membersOf(study.drugs.sets.at("side-effects"), 1) == Names{"Nausea"});
    CHECK(membersOf(study.drugs.sets.at("drug-targets"), 0) == Names{"EGFR", "KIT"});
  }
}
