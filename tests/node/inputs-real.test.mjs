/** The databases' own files load as they are, with no role given. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { createEngine } from "mircause";
import { assertAtLeast, data, needsData, readRows } from "./support.mjs";

const engine = createEngine({ workers: 1 });
after(() => engine.close());

const open = (paths, options) =>
  engine.open(
    paths.map((path) => ({ name: basename(path), data: readFileSync(data(path)) })),
    options,
  );
const raw = (...names) => names.map((name) => `raw/${name}`);
const rolesOf = ({ files }) => files.map(({ role, view }) => `${role} ${view}`.trim());
const countsOf = ({ mirnas, diseases, drugs }) => [mirnas.count, diseases.count, drugs.count];
const covered = ({ coverage }, name) => coverage.find((entry) => entry.name === name).covered;

test("HMDD's causal table has its 4,344 causal pairs on MeSH headings", needsData, async () => {
  const files = raw("hmdd_v3.2_causal_info.xlsx");
  const { report } = await open(files);
  assert.deepEqual([report.files[0].rows, report.files[0].leftOut], [35547, 0]);

  // With mesh_name as the only disease column, the rows that lack it are left out.
  const columns = ["direction", "mirna", "ignored", "heading", "pmid", "causality"];
  const headed = await engine.open([{ name: "hmdd", data: readFileSync(data(files[0])), columns }]);
  assert.deepEqual([headed.report.causalPairs, headed.report.files[0].leftOut], [4344, 3200]);
});

test("HMDD's main download and the DNI-MDCAP authors' files load", needsData, async () => {
  const { report } = await open(
    raw(
      "hmdd_v3.2_alldata.xlsx",
      "dni_all_disease.txt",
      "dni_all_mirna.txt",
      "dni_expression_network.txt",
      "dni_pathway_similarity.txt",
      "dni_tf_similarity.xlsx",
    ),
  );
  assert.deepEqual(rolesOf(report), [
    "associations",
    "diseases",
    "mirnas",
    "network expression",
    "similarity pathways",
    "similarity tfs",
  ]);
  assert.ok(report.nothingCausal);
  assert.deepEqual(
    ["expression", "pathways", "tfs"].map((view) => covered(report, view)),
    [535, 440, 535],
  );
});

test("reference files add data to the study, and change none of its names", needsData, async () => {
  const { report, contents } = await open([
    "causal/train.tsv",
    ...raw(
      "hsa_hairpins_v22.fa",
      "mature.fa",
      "aliases.txt",
      "hsa.gff3",
      "miRTarBase_SE_WR.csv",
      "miRTarBase_human.gmt",
    ),
    ...raw("Reactome_human.gmt", "mtrees2019.bin", "mesh_descriptor_samples.xml", "DO_cancer_slim.obo"),
    "converted/transmir_human.tsv.gz",
    "converted/microRNAome_mean_rpm.tsv.gz",
  ]);
  assert.equal(
    rolesOf(report).join(" "),
    "associations hairpins matures aliases loci targets targets gene-sets mesh mesh ontology tfs expression",
  );
  const train = readRows(data("causal/train.tsv"));
  assert.deepEqual(contents.mirnas, [...new Set(train.map((row) => row.mirna))].sort());
  assert.deepEqual(contents.diseases, [...new Set(train.map((row) => row.disease))].sort());
  assertAtLeast(covered(report, "sequence"), 520);
  assert.equal(covered(report, "tree"), 302);
});

test("SM2miR matches Lv's names in 630 pairs exactly and in 105 more by locus", needsData, async () => {
  const { report } = await open(
    raw(
      "SM2miR3_2015.txt",
      "lv_drugs.txt",
      "lv_mirnas.txt",
      "lv_drug_similarity.zip",
      "lv_mirna_similarity.txt",
      "lv_drug_mirna_664.txt",
    ),
  );
  assert.deepEqual(rolesOf(report), [
    "drug-mirna",
    "drugs",
    "mirnas",
    "drug-similarity",
    "similarity lv_mirna_similarity",
    "drug-mirna",
  ]);
  assert.match(report.files[0].notes.join(" "), /exactly: 630;.*loci: 105\./);
  assert.equal(report.files[5].used, 664);
});

test("the drug study and the large study keep their names", needsData, async () => {
  const drug = [
    "drug_mirna.tsv",
    "mirna_disease.tsv",
    "drugs.tsv",
    "mirna_similarity.tsv.gz",
    "disease_similarity.tsv.gz",
  ];
  assert.deepEqual(countsOf((await open(drug.map((name) => `drug/${name}`))).report), [540, 336, 831]);
  assert.deepEqual(countsOf((await open(["large/pairs.tsv.gz", "raw/mtrees2019.bin"])).report), [1118, 1408, 0]);
  const all = { keepNames: true, referenceNames: true };
  assert.equal((await open(raw("hsa_hairpins_v22.fa"), all)).report.mirnas.count, 1917);
  assert.equal((await open(["large/target_sets.gmt"], all)).report.mirnas.count, 260);
});
