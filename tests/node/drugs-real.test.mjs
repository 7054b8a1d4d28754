/** The rebuilt miRDDCR study, and the databases' own files. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { drug, flagsOf } from "../../bench/studies.ts";
import { assertAtLeast, assertNear, data, mircause, needsData, newFolder, readMatrix, readRows } from "./support.mjs";

const run = (gold, ...more) =>
  mircause("drugs", flagsOf(drug, data(".")), "--gold", data(`drug/${gold}.tsv`), more).measures;

function assertMeasures(measures, auroc, withinDrug, sharedTopTen) {
  assertNear(measures.auroc, auroc, 5e-4, "pooled AUROC");
  assertNear(measures.withinDrug, withinDrug, 5e-4, "AUROC per drug");
  assert.equal(measures.sharedTopTen, sharedTopTen);
}

test("miRDDCR gives the expected scores and measures", needsData, () => {
  const out = join(newFolder(), "scores.tsv");
  const measures = run("known_drug_disease", "--model", "mirddcr", "--out", out);
  const expected = readMatrix(data("drug/expected/mirddcr_scores.tsv.gz"));
  const rows = readRows(out);
  assert.equal(rows.length, expected.size);
  const tolerance = 1e-5 * Number(rows[0].score);
  for (const row of rows) assertNear(Number(row.score), expected.get(`${row.drug}\t${row.disease}`), tolerance);
  assertMeasures(measures.mirddcr, 0.561, 0.463, 788);
  assertMeasures(measures.popularity, 0.561, 0.558, 831);
  assertMeasures(run("known_drug_disease", "--model", "mirddcr", "--leave-one-out").mirddcr, 0.504, 0.463, 831);
  assertNear(run("known_indications", "--model", "mirddcr").mirddcr.withinDrug, 0.518, 5e-4);
  assertNear(run("known_indications", "--model", "mirddcr", "--leave-one-out").mirddcr.withinDrug, 0.517, 5e-4);
});

test("specific rankings differ between drugs, and are no worse than popularity", needsData, () => {
  for (const gold of ["known_drug_disease", "known_indications"]) {
    const { specific, popularity } = run(gold);
    assertAtLeast(specific.withinDrug, popularity.withinDrug, gold);
    assert.ok(specific.sharedTopTen <= 50);
  }
});

test("the learned model ranks the diseases of held-out drugs", needsData, () => {
  const { learned, prevalence } = run("known_drug_disease", "--folds", 10);
  assertAtLeast(learned.withinDrug, 0.905);
  assertAtLeast(learned.averagePrecision, 0.275);
  assertNear(prevalence.withinDrug, 0.863, 0.003);
});

test("SM2miR runs as published, with Lv's unlabelled matrices and name lists", needsData, () => {
  const labelled = (flag, matrix, names) => [
    flag,
    data(`raw/${matrix}`),
    "--row-names",
    `${data(`raw/${matrix}`)}=${data(`raw/${names}`)}`,
  ];
  const { drugs, own, explanation } = mircause(
    "drugs",
    ["--drug-mirna", data("raw/SM2miR3_2015.txt"), "--mirna-disease", data("raw/hmdd_v3.2_causal_info.xlsx")],
    labelled("--drug-similarity", "lv_drug_similarity.zip", "lv_drugs.txt"),
    labelled("--mirna-similarity", "lv_mirna_similarity.txt", "lv_mirnas.txt"),
    ["--model", "mirddcr", "--explain", "--drug", "curcumin", "--disease", "Breast Neoplasms"],
  );
  assertAtLeast(drugs, 831);
  assertAtLeast(own, 51);
  assert.match(explanation.drug.drug, /^CID:\d+$/);
  assertNear(
    explanation.paths.reduce((sum, path) => sum + path.share, explanation.otherShare),
    1,
    1e-9,
  );
  assert.ok(explanation.paths.some((path) => path.effect === "opposing"));
});
