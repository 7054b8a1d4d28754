#include "checks.hpp"

namespace {

const TextFile loci = pairs("hsa-mir-124\tGlioma\nhsa-mir-124-1\tGlioma\nhsa-mir-17\tGlioma\nhsa-mir-9\tGlioma\n");
const std::string stem(44, 'A');

}  // namespace

TEST_CASE("a name and its locus stay apart, and each gets the data of its loci and mature forms") {
  const std::vector<TextFile> files{
      loci,
      {"hairpin.fa",
       ">hsa-mir-124-1 MI0000001\n" + stem + "\nc\n>hsa-mir-124-2\n" + stem + "t\n>mmu-mir-124-1\n" + stem + "G\n"},
      {"mature.fa", ">hsa-miR-124-3p\nUAAGGC\n>hsa-miR-124-2-5p\nCGUGUU\n"},
      {"t.gmt", "hsa-miR-124-3p\tna\tSP1\tCDK6\nhsa-miR-124-2-5p\tna\tEZH2\nhsa-miR-999\tna\tAAK1\n"},
      {"e.csv", "miRNA,liver,brain\nhsa-miR-124-3p,1,10\nhsa-miR-124-2-5p,2,\nhsa-miR-106a-5p/17-5p,4,40\n"}};
  const auto [study, report] = openTexts(files);
  CHECK(study.mirnas == Names{"hsa-mir-124", "hsa-mir-124-1", "hsa-mir-17", "hsa-mir-9"});
  CHECK(study.sequences[0].precursors == Names{stem + "C", stem + "U"});
  CHECK(study.sequences[1].precursors == Names{stem + "C"});
  CHECK(study.sequences[0].matures == Names{"CGUGUU", "UAAGGC"});
  CHECK(study.mirnaInfo[1].matureNames == Names{"hsa-miR-124-3p"});
  CHECK(study.mirnaInfo[1].group == "hsa-mir-124");
  CHECK(study.targets->universe == Names{"AAK1", "CDK6", "EZH2", "SP1"});
  CHECK(membersOf(*study.targets, 0) == Names{"CDK6", "EZH2", "SP1"});
  CHECK(membersOf(*study.targets, 1) == Names{"CDK6", "SP1"});
  CHECK(study.expression->columns == Names{"brain", "liver"});
  CHECK(cellsOf(study.expression->values) == Values{10, 3, 10, 1, 40, 4, -1, -1});
  CHECK(openTexts(files, {.mergeLoci = true}).study.mirnas == Names{"hsa-mir-124", "hsa-mir-17", "hsa-mir-9"});
}

TEST_CASE("GFF3 says where a precursor lies, and which loci yield a mature form") {
  const TextFile gff{"hsa.gff3",
                     "##gff-version 3\nchr8\t.\tmiRNA_primary_transcript\t10\t90\t.\t-\t.\tID=MI1;Name=hsa-mir-124-1\n"
                     "chr9\t.\tmiRNA_primary_transcript\t20\t99\t.\t+\t.\tID=MI2;Name=hsa-mir-124-2\n"
                     "chr9\t.\tmiRNA\t30\t50\t.\t+\t.\tID=M3;Name=hsa-miR-124-5p;Derives_from=MI2\n"};
  const Study study = openTexts({loci, gff, as(Role::matures, ">hsa-miR-124-5p\nCGUGUU\n")}).study;
  CHECK(study.mirnaInfo[0].loci.size() == 2);
  const Locus& locus = study.mirnaInfo[1].loci.at(0);
  CHECK(std::tuple(locus.chromosome, locus.start, locus.end, locus.forward) == std::tuple("chr8", 10, 90, false));
  CHECK(study.sequences[0].matures.size() == 1);
  CHECK(study.sequences[1].matures.empty());
}

TEST_CASE("with kept names, each mature form has its own data, and a reference file can give the names") {
  const TextFile sets{"t.gmt", "hsa-miR-1\tna\tA1\nhsa-miR-1-3p\tna\tB1\nhsa-miR-1-5p\tna\tC1\nmmu-miR-1\tna\tD1\n"};
  const Study study = openTexts({sets}, {.keepNames = true, .referenceNames = true}).study;
  CHECK(study.mirnas == Names{"hsa-miR-1", "hsa-miR-1-3p", "hsa-miR-1-5p"});
  CHECK(study.targets->members == std::vector<std::vector<int>>{{0}, {1}, {2}});
  CHECK(openTexts({sets}).study.mirnas.empty());
}

TEST_CASE("miRTarBase rows that are Non-Functional or of another species are left out and counted") {
  const auto [study, report] =
      openTexts({loci,
                 {"mti.csv",
                  "miRTarBase ID,miRNA,Species (miRNA),Target Gene,Target Gene (Entrez ID),Species (Target "
                  "Gene),Support Type,References (PMID)\n"
                  "M1,hsa-miR-17-5p,Homo sapiens,PTEN,1,Homo sapiens,Functional MTI,1\n"
                  "M2,hsa-miR-17-5p,Homo sapiens,MYC,2,Homo sapiens,Non-Functional MTI (Weak),1\n"
                  "M3,mmu-miR-17-5p,Mus musculus,Bim,3,Mus musculus,Functional MTI,1\n"
                  "M4,hsa-miR-17-5p,Homo sapiens,Rb1,4,Mus musculus,Functional MTI,1\n"
                  "M5,hsa-miR-17-5p,Homo sapiens,PTEN,1,Homo sapiens,Functional MTI (Weak),2\n"}});
  CHECK(study.targets->universe == Names{"PTEN"});
  CHECK(linesLeftOut(report.files[1], "marked Non-Functional") == Lines{3});
  CHECK(linesLeftOut(report.files[1], "another species") == Lines{4, 5});
  CHECK(report.files[1].duplicate == 1);
}

TEST_CASE("transcription factors are read from TransmiR with or without a header, and from GMT") {
  for (const TextFile& file :
       {TextFile{"x.tsv", "TF\tmiRNA\tfunction\nMYC\thsa-mir-17\tActivation\n"},
        TextFile{"transmir_hsa.tsv", "MYC\thsa-mir-17\tn/a\tn/a\tActivation\t12345678\tliterature\tn/a\tH.sapiens\n"},
        TextFile{"tfs.gmt", "MYC\tna\thsa-mir-17\thsa-mir-18\n"}}) {
    CAPTURE(file.name);
    const Study study = openTexts({loci, file}).study;
    REQUIRE(study.tfs);
    CHECK(membersOf(*study.tfs, 2) == Names{"MYC"});
  }
}

TEST_CASE("a gene that a spreadsheet turned into a date is reported by cell") {
  const auto [study, report] =
      openTexts({loci,
                 as(Role::targets, "miRNA,gene\nmiR-17,SEPT9\nmiR-17,2-Sep\nmiR-17,2026-03-01\nmiR-17,NKX2-1\n"),
                 {"sets.gmt", "P1\tfirst\tMARCH1\tMar-01\n"}});
  const auto& cells = report.files[1].cells;
  REQUIRE(cells.size() == 2);
  CHECK(std::tuple(cells[0].line, cells[0].column, cells[0].text) == std::tuple(3, 2, "2-Sep"));
  CHECK(report.files[2].cells.at(0).column == 4);
  CHECK(membersOf(*study.geneSets, 0) == Names{"MARCH1", "Mar-01"});
}

TEST_CASE("gene symbols that differ only in case stay apart, and the report says so") {
  const auto [study, report] = openTexts({loci, as(Role::targets, "miRNA,gene\nmiR-17,Pten\nmiR-17,PTEN\n")});
  CHECK(study.targets->universe == Names{"PTEN", "Pten"});
  CHECK_THAT(report.files[1].notes.at(0), ContainsSubstring("PTEN and Pten"));
}

TEST_CASE("profiles are read either way round, and p-values take the smallest") {
  for (const char* text :
       {"miRNA\tb\ta\nmiR-17-5p\t0.5\t0.01\nmiR-17-3p\t0.25\t0.5\n",
        "pathway\tmiR-17-3p\tmiR-17-5p\nb\t0.25\t0.5\na\t0.5\t0.01\n",
        "accession\tname\ta\tb\nMIMAT0000001\tmiR-17-5p\t0.01\t0.5\nMIMAT0000002\tmiR-17-3p\t0.5\t0.25\n",
        "miRNA\tpathway\tp-value\nmiR-17\ta\t0.01\nmiR-17\tb\t0.25\n"}) {
    CAPTURE(text);
    CHECK(cellsOf(openTexts({loci, as(Role::pathways, text)}).study.pathways->values) ==
          Values{-1, -1, -1, -1, 0.01, 0.25, -1, -1});
  }
  CHECK_THAT(refusal({as(Role::pathways, "miRNA\ta\tb\nmiR-17\t0.5\t3\n")}),
             ContainsSubstring("line 2, column 3: \"3\" is not a p-value"));
}

TEST_CASE("a damaged sequence is refused by line") {
  CHECK_THAT(refusal({{"x.fa", ">hsa-mir-1\nACGU\nAC9U\n"}}), ContainsSubstring("x.fa, line 3"));
  CHECK_THAT(refusal({{"x.fa", ">hsa-mir-1\n" + std::string(10'001, 'A')}}, ErrorCode::limit),
             ContainsSubstring("10000 letters"));
  CHECK_THAT(refusal({as(Role::hairpins, "hsa-mir-1\tGlioma\n")}), ContainsSubstring("should hold sequences as FASTA"));
}
