#include "checks.hpp"

namespace {

const TextFile aliases{
    "aliases.txt",
    "MI0000077\thsa-mir-21;\nMI0000268\thsa-mir-34;hsa-mir-34a;\nMIMAT0000076\thsa-miR-21;hsa-miR-21-5p;\n"
    "MIMAT0000530\tmmu-miR-21;mmu-miR-21a-5p;\n"};
const TextFile tree{"mtrees.bin",
                    "Neoplasms;C04\nBreast Neoplasms;C04.1\nCarcinoma, Hepatocellular;C04.2\nStomach Neoplasms;C04.3\n"
                    "Brain Diseases;C10\nAlzheimer Disease;C10.1\nSjogren's Syndrome;C05\nBreast;A01\n"};

OpenedStudy withMirna(const std::string& typed, std::vector<TextFile> more = {}, const StudyOptions& options = {}) {
  more.push_back(pairs("mirna\tdisease\n" + typed + "\tGlioma\n"));
  return openTexts(more, options);
}

NameReport disease(const std::string& typed, std::vector<TextFile> more) {
  more.push_back(pairs("mirna\tdisease\nhsa-mir-1\t" + typed + "\n"));
  return about(openTexts(more).report.diseases, typed);
}

}  // namespace

TEST_CASE("the ways to write a miRNA become its precursor, and the typed text is kept") {
  for (const char* typed : {"hsa-miR-21-5p", "miR-21", "MIR21", "Hsa-mir-21", "miR\u201121", "MIMAT0000076",
                            "hsa_miR_21_3p", "microRNA-21", "miR 21", "hsa-miR-21*", "pre-miR-21"}) {
    CAPTURE(typed);
    const auto [study, report] = withMirna(typed, {aliases});
    CHECK(study.mirnas == Names{"hsa-mir-21"});
    CHECK(about(report.mirnas, typed).became == study.mirnas);
    CHECK_FALSE(about(report.mirnas, typed).why.empty());
  }
  CHECK(withMirna("MIRLET7A1").study.mirnas == Names{"hsa-let-7a-1"});
  CHECK(withMirna("hsa-miR-125b-2-3p").study.mirnas == Names{"hsa-mir-125b-2"});
  CHECK(withMirna("syn-miR-101-5p").study.mirnas == Names{"syn-mir-101"});
  CHECK(withMirna("hsa-miR-21-5p", {}, {.keepNames = true}).study.mirnas == Names{"hsa-miR-21-5p"});
}

TEST_CASE("what is no miRNA name is kept as typed, and flagged") {
  for (const char* typed : {"novel_17", "MIR155HG", "MIMAT0009999"}) {
    const auto [study, report] = withMirna(typed);
    CHECK(study.mirnas == Names{typed});
    CHECK(about(report.mirnas, typed).needsLook);
  }
}

TEST_CASE("several miRNAs in one name are all meant") {
  CHECK(withMirna("hsa-miR-106a-5p/17-5p").study.mirnas == Names{"hsa-mir-106a", "hsa-mir-17"});
  CHECK(withMirna("miR-1; miR-2").study.mirnas == Names{"hsa-mir-1", "hsa-mir-2"});
  CHECK(withMirna("miR-34b/c").study.mirnas == Names{"hsa-mir-34b", "hsa-mir-34c"});
  CHECK(withMirna("miR-15a/miR-16-1/2").study.mirnas == Names{"hsa-mir-15a", "hsa-mir-16-1", "hsa-mir-16-2"});
  CHECK(withMirna("hsa-let-7a-5p/7c-5p", {}, {.keepNames = true}).study.mirnas ==
        Names{"hsa-let-7a-5p", "hsa-let-7c-5p"});
}

TEST_CASE("an old name stays, finds the newer one's data, and offers it") {
  const auto [study, report] = withMirna("hsa-mir-34", {aliases, as(Role::hairpins, ">hsa-mir-34a\nACGT\n")});
  CHECK(study.mirnas == Names{"hsa-mir-34"});
  CHECK(study.sequences[0].precursors == Names{"ACGU"});
  CHECK(about(report.mirnas, "hsa-mir-34").alternatives == Names{"hsa-mir-34a"});
  const auto exact = withMirna("hsa-mir-34", {aliases, as(Role::hairpins, ">hsa-mir-34a\nACGT\n>hsa-mir-34\nGGGG\n")});
  CHECK(exact.study.sequences[0].precursors == Names{"GGGG"});
}

TEST_CASE("another species is left out, and a whole mouse study works") {
  const auto human = openTexts(
      {aliases, pairs("hsa-mir-15b\tGlioma\nhsa-mir-1\tGlioma\nmmu-mir-15b\tAsthma\nMIMAT0000530\tAsthma\n")});
  CHECK(factsOf(human.study) == Names{"hsa-mir-1|Glioma", "hsa-mir-15b|Glioma"});
  CHECK(human.study.diseases == Names{"Glioma"});
  CHECK(linesLeftOut(human.report.files[1], "another species") == Lines{3, 4});

  const auto mouse = openTexts(
      {pairs("mmu-mir-15b\tGlioma\nmiR-1\tGlioma\n"), as(Role::matures, ">hsa-miR-1\nAAAA\n>mmu-miR-1-3p\nCCCC\n")});
  CHECK(mouse.study.mirnas == Names{"mmu-mir-1", "mmu-mir-15b"});
  CHECK(mouse.study.sequences[0].matures == Names{"CCCC"});
  CHECK(withMirna("miR-1", {}, {.species = "mouse"}).study.mirnas == Names{"mmu-mir-1"});
}

TEST_CASE("a near match is offered, never taken, until the user chooses") {
  const TextFile reference{"hmdd", "hsa-mir-21\tGlioma\n", {.reference = true}};
  const auto [study, report] = withMirna("hsa-mir-215", {reference});
  CHECK(study.mirnas == Names{"hsa-mir-21", "hsa-mir-215"});
  const NameReport name = about(report.mirnas, "hsa-mir-215");
  CHECK((name.isNew && name.needsLook));
  CHECK(name.alternatives == Names{"hsa-mir-21"});

  const auto choose = [&](const std::string& choice) {
    return withMirna("hsa-mir-215", {reference}, {.choices = {.mirnas = {{"hsa-mir-215", choice}}}});
  };
  CHECK(choose("hsa-mir-21").report.mirnas.merged.at(0).typed == Names{"hsa-mir-21", "hsa-mir-215"});
  CHECK_FALSE(about(choose("hsa-mir-215").report.mirnas, "hsa-mir-215").needsLook);
  CHECK(linesLeftOut(choose("").report.files[1], "left out by choice") == Lines{2});
}

TEST_CASE("a disease becomes the heading where rules or synonyms give exactly one") {
  const TextFile obo =
      as(Role::synonyms,
         "[Term]\nid: DOID:1\nname: breast cancer\nxref: MESH:D001943\nsynonym: \"mammary tumor\" EXACT []\n"
         "synonym: \"breast lump\" RELATED []\n");
  const TextFile own = as(
      Role::synonyms,
      "synonym\theading\nHCC|liver cell cancer\tCarcinoma, Hepatocellular\nAD\tAlzheimer Disease\nAD\tBrain Diseases\n",
      "own");
  for (const auto& [typed, heading] : {std::pair{"hepatocellular carcinoma", "Carcinoma, Hepatocellular"},
                                       {"Breast cancer", "Breast Neoplasms"},
                                       {"Alzheimer's disease", "Alzheimer Disease"},
                                       {"Alzheimer’s Disease", "Alzheimer Disease"},
                                       {"D001943", "Breast Neoplasms"},
                                       {"Mammary tumours", "Breast Neoplasms"},
                                       {"hcc", "Carcinoma, Hepatocellular"},
                                       {"gastric cancer", "Stomach Neoplasms"},
                                       {"Sjögren syndrome", "Sjogren's Syndrome"},
                                       {"breast lump", "breast lump"},
                                       {"AD", "AD"}}) {
    CAPTURE(typed);
    CHECK(disease(typed, {tree, obo, own}).became == Names{heading});
  }
  CHECK(disease("AD", {tree, own}).alternatives == Names{"Alzheimer Disease", "Brain Diseases"});
}

TEST_CASE("a disease that is not in the tree is kept and flagged, with suggestions") {
  const auto [study, report] = openTexts({tree, pairs("hsa-mir-1\tAlzhiemer Disease\nhsa-mir-1\tBreast Neoplasms\n")});
  const NameReport name = about(report.diseases, "Alzhiemer Disease");
  CHECK(name.needsLook);
  CHECK_THAT(name.why, ContainsSubstring("no similarity data"));
  CHECK(name.alternatives.at(0) == "Alzheimer Disease");
  CHECK(report.coverage.at(0).missing == Names{"Alzhiemer Disease"});
  CHECK(study.ontology->terms == Names{"Breast Neoplasms", "Neoplasms"});
  CHECK(study.ontology->termOfDisease == std::vector{-1, 0});
  CHECK(study.ontology->parents == std::vector<std::vector<int>>{{1}, {}});
}

TEST_CASE("without a tree, spellings meet the study's own, but different diseases stay apart") {
  const TextFile others = pairs(
      "hsa-mir-2\tCarcinoma, Hepatocellular\nhsa-mir-2\tBreast Neoplasms\nhsa-mir-2\tType 1, Stage 2\nhsa-mir-2\tHER2+ "
      "Tumor\n");
  CHECK(disease("hepatocellular carcinoma", {others}).became == Names{"Carcinoma, Hepatocellular"});
  CHECK(disease("Breast cancer", {others}).became == Names{"Breast Neoplasms"});
  for (const char* typed : {"Type 2, Stage 1", "HER2- Tumor"}) CHECK(disease(typed, {others}).became == Names{typed});
}

TEST_CASE("a cyclic ontology is read as it is") {
  const TextFile obo{
      "x.obo",
      "format-version: 1.2\n\n[Term]\nid: X:1\nname: one\nis_a: X:2 ! two\n\n[Term]\nid: X:2\nname: two\nis_a: X:1\n\n"
      "[Term]\nid: X:3\nname: three\nis_obsolete: true\n\n[Typedef]\nid: part_of\nname: part of\n"};
  const auto [study, report] = openTexts({obo, pairs("hsa-mir-1\tX:1\n")});
  CHECK(study.diseases == Names{"one"});
  CHECK(study.ontology->parents == std::vector<std::vector<int>>{{1}, {0}});
  CHECK(linesLeftOut(report.files[0], "obsolete") == Lines{13});
}
