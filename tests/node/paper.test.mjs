/** DNI-MDCAP and the similarities against the published study. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { flagsOf, hmdd, paper, published } from "../../bench/studies.ts";
import {
  assertAtLeast,
  assertNear,
  data,
  fileWith,
  mircause,
  needsData,
  newFolder,
  readCells,
  readMatrix,
  readRows,
} from "./support.mjs";

const DNI = ["--model", "dni-mdcap"];
const keyOf = (row) => `${row.mirna}\t${row.disease}`;

function output(...args) {
  const out = join(newFolder(), "out.tsv");
  return { out, report: mircause(...args, "--out", out) };
}

function pearson(pairs) {
  const mean = (term) => pairs.reduce((sum, pair) => sum + term(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return mean(([a, b]) => (a - x) * (b - y)) / Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2));
}

test("the authors' networks give the optimum, their scores and their case studies", needsData, (t) => {
  const { out, report } = output("predict", DNI, "--no-impute", flagsOf(published, data("")));
  const rows = readRows(out);
  const optimum = readMatrix(data("causal/expected/optimum_scores.tsv.gz"));
  const theirs = readMatrix(data("causal/expected/published_scores.tsv.gz"));
  assert.equal(rows.length, 535 * 302);
  const worst = rows.reduce((most, row) => Math.max(most, Math.abs(row.score - optimum.get(keyOf(row)))), 0);
  const correlation = pearson(rows.map((row) => [Number(row.score), theirs.get(keyOf(row))]));
  t.diagnostic(`largest difference ${worst}, Pearson ${correlation}`);
  assertNear(worst, 0, 2e-4);
  assertAtLeast(correlation, 0.9999);

  const objectives = [3456.829907, 2082.768623, 1899.551552, 414.557374, 2175.930703, 3044.305816, 2868.116616];
  for (const [index, solver] of [...report.networks.map((network) => network.solver), report.diseaseSolver].entries()) {
    assert.ok(solver.converged);
    assertNear(solver.objective, objectives[index], 0.01, "objective");
  }

  const known = new Set(["train", "test"].flatMap((name) => readRows(data(`causal/${name}.tsv`)).map(keyOf)));
  const candidates = rows.filter((row) => !known.has(keyOf(row)));
  const kidney = candidates.filter((row) => row.disease === "Diabetic Nephropathies").slice(0, 5);
  assert.deepEqual(
    kidney.map((row) => row.mirna),
    ["30c", "155", "29a", "214", "20a"].map((number) => `hsa-mir-${number}`),
  );
  const best = candidates.find((row) => row.mirna === "hsa-mir-193a");
  assert.equal(best.disease, "Carcinoma, Hepatocellular");
  assertNear(Number(best.score), 0.689, 0.0005);
});

test("with our own imputation, five seeds reach an AUROC of 0.90", needsData, (t) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { measures } = mircause(
      "evaluate",
      DNI,
      flagsOf(paper, data("")),
      "--test",
      data("causal/test.tsv"),
      "--seed",
      seed,
    );
    t.diagnostic(`seed ${seed}: ${measures["dni-mdcap"].auroc}`);
    assertAtLeast(measures["dni-mdcap"].auroc, 0.9);
  }
});

test("one seed gives the same bytes with 1 or 4 workers, and with every input shuffled", needsData, () => {
  const shuffled = paper.map(([flag, path, view], seed) => {
    const [header, ...rows] = readCells(data(path)).map((cells) => cells.join("\t"));
    const [order] = fc.sample(fc.shuffledSubarray(rows, { minLength: rows.length }), { seed, numRuns: 1 });
    return [flag, fileWith(basename(path, ".gz"), [header, ...order].join("\n")), view];
  });
  const bytes = (flags, workers) => readFileSync(output("predict", DNI, flags, "--workers", workers).out);
  const expected = bytes(flagsOf(paper, data("")), 1);
  assert.ok(expected.equals(bytes(flagsOf(paper, data("")), 4)));
  assert.ok(expected.equals(bytes(flagsOf(shuffled.reverse(), ""), 2)));
});

for (const [view, expected, flags] of [
  ["gaussian", "gaussian", []],
  ["diseases", "wang_mesh2019", ["--mesh", data("raw/mtrees2019.bin"), "--associations", data("causal/test.tsv")]],
]) {
  test(`the ${view} similarity matches the expected matrix`, needsData, () => {
    const ours = readMatrix(output("similarity", view, "--associations", data("causal/train.tsv"), flags).out);
    const theirs = readMatrix(data(`causal/expected/${expected}.tsv.gz`));
    assertAtLeast(ours.size, 302 ** 2);
    for (const [cell, value] of ours) assertNear(value, theirs.get(cell), 1e-6, cell);
  });
}

test("HMDD's workbook and the raw files give scores from all six views", needsData, () => {
  const { networks, diseaseSolver, known } = mircause("predict", DNI, flagsOf(hmdd, data("")));
  assert.deepEqual(
    networks.map((network) => network.view),
    ["sequence", "expression", "gaussian", "pathways", "targets", "tfs"],
  );
  for (const { density, solver, view } of networks) assert.ok(density > 0 && solver.converged, view);
  assert.ok(diseaseSolver.converged);
  assertAtLeast(known, 4344);
});
