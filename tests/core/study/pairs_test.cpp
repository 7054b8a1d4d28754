#include "checks.hpp"

TEST_CASE("a pair with both yes and no rows is causal, and keeps all its rows") {
  const auto [study, report] =
      openTexts({pairs("mirna,disease,causality,pmid\nmiR-21,Glioma,no,11\nmiR-21,Glioma,yes,12\nmiR-21,Glioma,no,"
                       "13\nmiR-21,Glioma,no,13\n")});
  CHECK(study.evidence.rows == std::vector<EvidenceRow>{{0, 0, false, 11}, {0, 0, false, 13}, {0, 0, true, 12}});
  CHECK(report.causalPairs == 1);
  CHECK(report.nonCausalPairs == 0);
  CHECK(report.files[0].used == 3);
  CHECK(report.files[0].duplicate == 1);
}

TEST_CASE("in HMDD's causal table, mesh_name is the disease where it is filled") {
  const auto [study, report] =
      openTexts({pairs("category\tmir\tdisease\tmesh_name\tpmid\tcausality\n"
                       "tissue_expression_down\thsa-mir-1\tCarcinoma, Breast\tBreast Neoplasms\t100001\tyes\n"
                       "genetics_knock down_promote\thsa-mir-2\tbreast cancer\t\t100002\tno\n"
                       "circulation_biomarker_diagnosis_up\thsa-mir-3\tRare Ailment\t\t100003\tno\n")});
  CHECK(factsOf(study) ==
        Names{"hsa-mir-1|Breast Neoplasms", "hsa-mir-2|Breast Neoplasms|no", "hsa-mir-3|Rare Ailment|no"});
  CHECK(study.evidence.rows[0].direction == Direction::down);
  CHECK(study.evidence.rows[1].direction == Direction::unknown);
  CHECK(study.evidence.rows[2].direction == Direction::up);
}

TEST_CASE("HMDD's main download is associated, not causal, and the report offers any association") {
  for (const char* text : {"category\tmir\tdisease\tpmid\tdescription\nother\thsa-mir-1\tGlioma\t12345678\tWas seen.\n",
                           "code\tPMID\tmiRNA\tdisease\tdescription\nother\t12345678\thsa-mir-1\tGlioma\tWas seen.\n",
                           "1\thsa-mir-1\tGlioma\t12345678\tIt was seen in three samples.\n"}) {
    CAPTURE(text);
    const auto [study, report] = openTexts({{"alldata.txt", text}});
    CHECK(factsOf(study) == Names{"hsa-mir-1|Glioma|no"});
    CHECK(report.nothingCausal);
    CHECK_THAT(report.notes.at(0), ContainsSubstring("any association"));
    CHECK(factsOf(openTexts({{"alldata.txt", text}}, {.anyAssociation = true}).study) == Names{"hsa-mir-1|Glioma"});
    CHECK(factsOf(openTexts({{"alldata.txt", text, {.causal = true}}}).study) == Names{"hsa-mir-1|Glioma"});
  }
}

TEST_CASE("a plain list is causal, and the report says so") {
  const auto [study, report] = openTexts({pairs("miRNA,Disease,PMID,Description\nhsa-mir-1,Glioma,12345678,ours\n")});
  CHECK(factsOf(study) == Names{"hsa-mir-1|Glioma"});
  CHECK_THAT(report.files[0].notes.at(0), ContainsSubstring("taken as causal"));
}

TEST_CASE("causality is read in its usual words, with or without a header") {
  for (const auto& [yes, no] :
       {std::pair{"yes", "no"}, {"1", "0"}, {"TRUE", "False"}, {"causal", "non-causal"}, {"Y", "N"}}) {
    for (const char* header : {"", "mirna\tdisease\tCausal?\n", "mirna\tdisease\tlabel\n"}) {
      CAPTURE(yes, header);
      CHECK(factsOf(sentence(header, "hsa-mir-1\tGlioma\t", yes, "\nhsa-mir-2\tGlioma\t", no, "\n")) ==
            Names{"hsa-mir-1|Glioma", "hsa-mir-2|Glioma|no"});
    }
  }
}

TEST_CASE("ordinary files give the result of the clean one") {
  const Names clean{"hsa-mir-155|Diabetes Mellitus, Type 2", "hsa-mir-21|Carcinoma, Hepatocellular"};
  for (const char* text : {
           "hsa-mir-21\tCarcinoma, Hepatocellular\nhsa-mir-155\tDiabetes Mellitus, Type 2",
           "Carcinoma, Hepatocellular\thsa-mir-21\r\nDiabetes Mellitus, Type 2\thsa-mir-155\r\n",
           "\ufeffmirna;disease\rhsa-mir-21;Carcinoma, Hepatocellular\rhsa-mir-155;Diabetes Mellitus, Type 2\r",
           "Table 1, our pairs\n\n\t\n\tmiRNA\tDisease name\n\n\t hsa-mir-21\u00a0\tCarcinoma,\u00a0 Hepatocellular "
           "\n\thsa-mir-155\u200b\tDiabetes Mellitus, Type 2\n\n",
           "Exported:\t2026-01-01\nMolekül\tKrankheit\nhsa-mir-21\tCarcinoma, Hepatocellular\nhsa-mir-155\tDiabetes "
           "Mellitus, Type 2\n",
           "hsa-mir-21,Carcinoma, Hepatocellular\nhsa-mir-155,Diabetes Mellitus, Type 2\n",
           "mirna, disease, causal\nhsa-mir-21, Carcinoma, Hepatocellular, yes\nhsa-mir-155, Diabetes Mellitus, Type "
           "2, yes\n",
           "hsa-mir-21 Carcinoma, Hepatocellular\nhsa-mir-155  Diabetes Mellitus, Type 2\n",
           "| miRNA | disease |\n|---|---|\n| hsa-mir-21 | Carcinoma, Hepatocellular |\n| hsa-mir-155 | Diabetes "
           "Mellitus, Type 2 |\n",
           "mirna\tdisease\n1\thsa-mir-21\tCarcinoma, Hepatocellular\n2\thsa-mir-155\tDiabetes Mellitus, Type 2\n",
           "# a comment\n#miRNA\tdisease\nhsa-mir-21\tCarcinoma, Hepatocellular\nhsa-mir-155\tDiabetes Mellitus, Type "
           "2\n",
           "disease id\tdisease\tmiRNA id\tmiRNA\nD1\tCarcinoma, Hepatocellular\tMI0000001\thsa-mir-21\nD2\tDiabetes "
           "Mellitus, Type 2\tMI0000002\thsa-mir-155\n",
           "\tCarcinoma, Hepatocellular\tDiabetes Mellitus, Type 2\nhsa-mir-21\t1\t0\nhsa-mir-155\t\t1\n",
           "disease\thsa-mir-155\thsa-mir-21\nCarcinoma, Hepatocellular\t0\t1\nDiabetes Mellitus, Type 2\t1.0\t0.0\n",
       }) {
    CAPTURE(text);
    CHECK(factsOf(text) == clean);
    CHECK(factsOf(openTexts({{"dropped", text}}).study) == clean);
  }
}

TEST_CASE("a first row with a name of the user's own is no header") {
  CHECK(factsOf("novel_17\tGlioma\nhsa-mir-1\tAsthma\nhsa-mir-2\tAsthma\n").size() == 3);
  CHECK(factsOf("m1,d1\nm2,d2\n") == Names{"m1|d1", "m2|d2"});
}

TEST_CASE("every row is used, a duplicate, or left out with its line and reason") {
  const auto [study, report] = openTexts(
      {pairs("mirna\tdisease\tcausal\nhsa-mir-1\tGlioma\tyes\nmiR-1\tglioma\tyes\n\tAsthma\tyes\nhsa-mir-2\tNA\tyes\n"
             "hsa-mir-3\tAsthma\tperhaps\nmirna\tdisease\tcausal\n#hsa-mir-4\tAsthma\tyes\n")});
  const FileReport& file = report.files[0];
  CHECK(std::tuple(file.rows, file.used, file.duplicate, file.leftOut) == std::tuple(7, 1, 1, 5));
  CHECK(linesLeftOut(file, "has no miRNA") == Lines{4});
  CHECK(linesLeftOut(file, "has no disease") == Lines{5});
  CHECK(linesLeftOut(file, "its causality is neither yes nor no") == Lines{6});
  CHECK(linesLeftOut(file, "repeats the header") == Lines{7});
  CHECK(linesLeftOut(file, "a comment") == Lines{8});
  CHECK(study.diseases == Names{"Glioma"});
}

TEST_CASE("ambiguous tables are refused, and the user's settings decide") {
  CHECK_THAT(refusal({pairs("mirna,disease,causal\nhsa-mir-1,Carcinoma,Hepatocellular,yes\n")}),
             ContainsSubstring("pairs, line 2: it has more cells"));
  const std::string text = "hsa-mir-1\tliver\tHCC\nhsa-mir-2\tlung\tNSCLC\n";
  CHECK_THAT(refusal({pairs(text)}), ContainsSubstring("no column is clearly the disease"));
  const FileSettings chosen{.role = Role::associations,
                            .columns = std::vector{Field::mirna, Field::ignored, Field::disease},
                            .headerLine = 1};
  CHECK(factsOf(openTexts({{"pairs", text, chosen}}).study) == Names{"hsa-mir-2|NSCLC"});
  CHECK_THAT(refusal({{"x.tsv", "hsa-mir-1\tHCC\nhsa-mir-2\tNSCLC\n"}}),
             ContainsSubstring("x.tsv: its role is not clear"));
  CHECK_THAT(refusal({pairs("\n\n")}), ContainsSubstring("no rows"));
}

TEST_CASE("a test file adds no names and no evidence") {
  const auto [study, report] = openTexts(
      {{"train.tsv", "hsa-mir-1\tGlioma\nhsa-mir-2\tAsthma\n"}, {"test.tsv", "miR-1\tasthma\nhsa-mir-3\tGlioma\n"}});
  CHECK(factsOf(study) == Names{"hsa-mir-1|Glioma", "hsa-mir-2|Asthma"});
  CHECK(study.test == std::vector<Pair>{{0, 0}});
  CHECK(linesLeftOut(report.files[1], "not in the study") == Lines{2});
}

TEST_CASE("lists add names, and each layer has its degrees") {
  const auto [study, report] =
      openTexts({pairs("hsa-mir-1\tGlioma\nhsa-mir-2\tGlioma\n"), as(Role::mirnas, "miRNA\nmiR-3\nmiR-1\n"),
                 as(Role::diseases, "Carcinoma, Renal Cell\nLeukemia, Myeloid\n")});
  CHECK(study.diseases == Names{"Carcinoma, Renal Cell", "Glioma", "Leukemia, Myeloid"});
  const LayerReport& layer = report.layers.at(0);
  CHECK(std::tuple(layer.links, layer.rows.count, layer.rows.linked, layer.columns.maxDegree) ==
        std::tuple(2, 3, 2, 2));
  CHECK(layer.sparsity == 2.0 / 9);
}

TEST_CASE("one odd line does not make a table of a list") {
  for (const char* last : {"Alpha-1,4 Deficiency", "Stroke; Acute", "Obesity\tto check"}) {
    CAPTURE(last);
    CHECK(openTexts({as(Role::diseases, sentence("Glioma\nCarcinoma, Renal Cell\nAsthma\n", last))})
              .study.diseases.size() == 4);
  }
}

TEST_CASE("pairs with a p-value are associations, but with a score they could be predictions") {
  CHECK(openTexts({{"ours.csv", "mirna,disease,p-value\nmiR-1,Glioma,0.01\n"}}).report.causalPairs == 1);
  CHECK_THAT(refusal({{"ours.csv", "mirna,disease,score\nmiR-1,Glioma,0.9\n"}}),
             ContainsSubstring("could be associations or"));
}

TEST_CASE("a name that looks like a formula or markup stays text") {
  CHECK(factsOf("mirna\tdisease\n=1+1\t<img src=x>\n'=1+1\t@SUM(A1)\n") == Names{"=1+1|<img src=x>", "=1+1|@SUM(A1)"});
}

TEST_CASE("too many names are refused") {
  std::string text;
  for (int number = 0; number <= 10'000; ++number) text += sentence("hsa-mir-", number, "\n");
  CHECK_THAT(refusal({as(Role::mirnas, text)}, ErrorCode::limit), ContainsSubstring("10001 miRNAs"));
}
