/** The models' accuracy on the published split. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { createEngine } from "mircause";
import { flagsOf, rawViews, training } from "../../bench/studies.ts";
import { assertAtLeast, assertNear, data, mircause, needsData, readText } from "./support.mjs";

const MEASURES = ["auroc", "averagePrecision", "withinDisease", "amongAssociated", "againstNonCausal"];
const TEST = ["--test", data("causal/test.tsv")];
const GRID = ["--mirnas", data("raw/dni_all_mirna.txt"), "--diseases", data("raw/dni_all_disease.txt")];
const evaluate = (t, ...args) => {
  const { measures } = mircause("evaluate", ...args, "--replicates", 0);
  t.diagnostic(JSON.stringify(measures, (_, value) => (typeof value === "number" ? Number(value.toFixed(4)) : value)));
  return measures;
};

test("the published scores, mdcap and popularity give their known figures", needsData, (t) => {
  const measures = evaluate(t, flagsOf(training.slice(0, 2), data("")), TEST, "--compare", "mdcap", [
    "--scores",
    data("causal/expected/published_scores.tsv.gz"),
    "--disease-similarity",
    data("causal/similarity/diseases.tsv.gz"),
  ]);
  const expected = {
    scores: [0.908, 0.053, 0.603, 0.796, 0.705],
    mdcap: [0.927, 0.173, 0.816, 0.832, 0.703],
    popularity: [0.928, 0.18, 0.822, 0.832, 0.705],
  };
  for (const [model, row] of Object.entries(expected)) {
    for (const [column, figure] of row.entries())
      assertNear(measures[model][MEASURES[column]], figure, 0.005, `${model} ${MEASURES[column]}`);
  }
});

test("the learned model beats the paper's method and popularity on the authors' test pairs", needsData, (t) => {
  const { learned } = evaluate(t, flagsOf(training, data("")), GRID, TEST);
  for (const [column, least] of [0.94, 0.23, 0.85, 0.86].entries())
    assertAtLeast(learned[MEASURES[column]], least, MEASURES[column]);
});

test("it predicts later discoveries better than popularity", needsData, (t) => {
  const flags = ["--associations", data("causal/evidence.tsv"), "--pmid-before", 28_000_000];
  const { learned, popularity } = evaluate(t, flags, flagsOf(rawViews, data("")));
  assertAtLeast(learned.auroc, 0.89);
  assert.ok(learned.averagePrecision > popularity.averagePrecision);
});

test("for diseases that it has never seen, it beats ranking miRNAs by degree", needsData, (t) => {
  const { learned, popularity } = evaluate(t, flagsOf(training, data("")), "--split", "diseases", "--folds", 5);
  assert.ok(learned.withinDisease > popularity.withinDisease);
  assert.ok(learned.auroc > popularity.auroc);
});

test("two seeds share 90% of the top 20 of well-studied diseases", needsData, async (t) => {
  const engine = createEngine();
  t.after(() => engine.close());
  const study = await engine.open(
    training.map(([role, path]) => ({ name: path, role, data: readFileSync(data(path)) })),
  );
  const [first, second] = await Promise.all([1, 2].map((seed) => study.predict({ seed })));
  const known = (await first.query({ status: ["known"] })).rows;
  const wellStudied = ({ disease }) => known.filter((pair) => pair.disease === disease).length >= 20;
  const top = async (prediction) =>
    (await prediction.query({ status: ["associated", "new"], top: 20 })).rows
      .filter(wellStudied)
      .map((row) => row.mirna + row.disease);
  const [ours, theirs] = [await top(first), new Set(await top(second))];
  const share = ours.filter((pair) => theirs.has(pair)).length / ours.length;
  t.diagnostic(`shared: ${share}`);
  assertAtLeast(share, 0.9);
});

test("on small studies with no views, it is no worse than popularity", needsData, async (t) => {
  const engine = createEngine();
  t.after(() => engine.close());
  const [header, ...lines] = readText(data("causal/train.tsv")).trimEnd().split("\n");
  for (const size of [30, 100, 300]) {
    let lead = 0;
    for (const rows of fc.sample(fc.shuffledSubarray(lines, { minLength: size, maxLength: size }), {
      seed: size,
      numRuns: 6,
    })) {
      const study = await engine.open([{ name: "pairs.tsv", data: [header, ...rows].join("\n") }]);
      const { learned, popularity } = (await study.evaluate({}, { folds: 5, replicates: 0 })).measures;
      lead += (learned.auroc - popularity.auroc) / 6;
    }
    t.diagnostic(`${size} pairs: ${lead}`);
    assertAtLeast(lead, -0.01);
  }
});
