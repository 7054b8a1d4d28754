import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createEngine } from "mircause";
import { teachingStudy } from "../../datasets/teaching.ts";
import { fingerprintOf } from "../../wasm/src/smiles.ts";
import {
  assertAtLeast,
  assertNear,
  attempt,
  bytesOf,
  fileWith,
  flagsFor,
  mircause,
  newFolder,
  readRows,
  refusal,
} from "./support.mjs";

const MODELS = ["learned", "specific", "mirddcr", "hypergeometric", "popularity"];
const engine = createEngine();
const files = teachingStudy();
const without = (...roles) => files.filter((file) => !roles.includes(file.role));
const table = (role, ...rows) => ({ name: `my ${role}.tsv`, role, data: rows.map((row) => row.join("\t")).join("\n") });
const scoresOf = async (result, query) =>
  (await result.query({ sort: "disease", ...query })).rows.map((row) => row.score);
const study = await engine.open(files);

test("the default model is learned with known links, and specific without", async () => {
  assert.equal((await study.drugs()).report.options.model, "learned");
  const plain = await (await engine.open(without("known"))).drugs();
  assert.equal(plain.report.options.model, "specific");
  assert.ok((await plain.drugs()).every((drug) => drug.auroc === undefined));
  await assert.rejects(plain.evaluate(), /nothing to evaluate/);
  await assert.rejects(plain.study.drugs({ model: "learned" }), /no drug-disease link to learn from/);
});

test("every model scores every pair on every layer, with or without similarities", async () => {
  const bare = await engine.open(files.filter(({ role }) => ["associations", "drug-mirna", "known"].includes(role)));
  for (const model of MODELS) {
    const seen = new Set();
    for (const settings of [{}, { layer: "causal" }, { layer: "predicted" }, { leaveOneOut: true }]) {
      const scores = await scoresOf(await study.drugs({ model, ...settings }));
      assert.equal(scores.filter(Number.isFinite).length, 30 * 40, model);
      assert.ok((await scoresOf(await bare.drugs({ model, ...settings }))).every(Number.isFinite), model);
      seen.add(scores.join());
    }
    assertAtLeast(seen.size, 3, `different results of ${model}`);
  }
});

test("a predicted layer weighs each pair that is not causal by its chance", async () => {
  const query = { disease: "Dragon Fever", exact: true };
  const { rows } = await (await study.predict()).query(query);
  const weight = ({ status, score }) => (status === "known" ? 1 : 1 / (1 + Math.exp(-score)));
  const [popularity] = await scoresOf(await study.drugs({ model: "popularity", layer: "predicted" }), query);
  assertNear(
    popularity,
    rows.reduce((sum, row) => sum + weight(row), 0),
    1e-4,
  );
});

test("evaluation finds the planted drug classes, beside both baselines", async () => {
  const result = await study.drugs();
  const { folds, models } = await result.evaluate(["specific"]);
  assert.equal(folds, 10);
  assertAtLeast(models.specific.measures.withinDrug, models.popularity.measures.withinDrug + 0.1);
  assertAtLeast(models.learned.measures.withinDrug, models.prevalence.measures.withinDrug + 0.1);
  assert.deepEqual(
    (await result.drugs()).map((drug) => drug.auroc),
    models.learned.drugAurocs,
  );
});

test("links that were learned from are never measured", async () => {
  const known = files.find((file) => file.role === "known");
  const evaluate = async (gold) => (await (await engine.open([...files, gold])).drugs()).evaluate();
  assert.equal((await evaluate({ ...known, name: "gold.tsv", role: "gold" })).folds, 10);
  const further = await evaluate({
    name: "gold.tsv",
    role: "gold",
    data: `${known.data}Fablomycin\tTroll Gout\nFablomycin\tTroll Palsy\n`,
  });
  assert.equal(further.folds, 0);
  assert.equal(further.models.learned.measures.drugsMeasured, 1);
});

test("a pair's paths add up, and say whether the drug opposes the disease", async () => {
  const small = await engine.open([
    table(
      "drug-mirna",
      ["drug", "miRNA", "direction"],
      ["Alpha", "syn-mir-1", "down-regulated"],
      ["Alpha", "syn-mir-2", "down-regulated"],
      ["Alpha", "syn-mir-3", ""],
    ),
    table(
      "associations",
      ["category", "mir", "disease", "pmid", "causality"],
      ["tissue_expression_up", "syn-mir-1", "Dragon Fever", 11, "yes"],
      ["tissue_expression_down", "syn-mir-2", "Dragon Fever", 12, "no"],
      ["tissue_expression_up", "syn-mir-3", "Dragon Fever", 13, "no"],
    ),
  ]);
  const result = await small.drugs();
  const { paths } = await result.explain("alpha", "dragon fever");
  assert.deepEqual(
    paths.map(({ effect, causal, toDisease }) => [effect, causal, ...toDisease.pmids]),
    [
      ["opposing", true, 11],
      ["mimicking", false, 12],
      ["unknown", false, 13],
    ],
  );
  const cut = await result.explain("Alpha", "Dragon Fever", 1);
  assert.equal(cut.otherMirnas, 2);
  assertNear(cut.paths[0].share + cut.otherShare, 1, 1e-12);
});

test("shortlists are per drug and per disease, and carry each drug's evidence", async () => {
  const result = await study.drugs({ model: "mirddcr" });
  assert.deepEqual([result.report.own, result.report.borrowed], [24, 6]);
  const { rows } = await result.mirnasOf("fablomycin");
  assert.equal(rows.length, 20);
  assert.deepEqual([rows[0].status, rows[0].notes.evidence], ["known", "own"]);
  assert.equal((await result.diseasesOf("Fablomycin")).rows.length, 40);
  assert.equal((await result.drugsFor("Dragon Fever", 5)).rows.length, 5);
});

test("components are weighted by name, and the Gaussian kernel stands in for none", async () => {
  const run = (drugs, more) => study.drugs({ model: "mirddcr", weights: { drugs }, ...more });
  const weights = async (...given) => (await run(...given)).report.components.drugs.map(({ weight }) => weight);
  assert.deepEqual(await weights({}), [1, 0]);
  assert.deepEqual(await weights({ structure: 0 }), [0, 1]);
  assert.deepEqual(await weights({ structure: 0 }, { leaveOneOut: true }), [0, 0]);
  assert.notDeepEqual(await scoresOf(await run({ gaussian: 3 })), await scoresOf(await run({ gaussian: 1 })));
  await assert.rejects(run({ colour: 1 }), /no component "colour". It has structure, gaussian/);
});

test("one molecule has one fingerprint however it is written, and a broken SMILES has none", () => {
  assert.deepEqual(fingerprintOf("c1ccccc1O"), fingerprintOf("[H]OC1=CC=CC=C1"));
  assert.notDeepEqual(fingerprintOf("CCO"), fingerprintOf("COC"));
  for (const smiles of ["CC(C", "C1CC", "aspirin", "?", "123", "C(C)(C)(C)(C)C", "C".repeat(3000)]) {
    assert.deepEqual(Object.keys(fingerprintOf(smiles)), ["problem"], smiles);
  }
});

test("a new drug needs only its SMILES; a bad one and a drug with no data are named", async () => {
  const added = table(
    "drugs",
    ["name", "smiles"],
    ["Newmycin", "CCc1ccc2ncnc(c2c1)NCC"],
    ["Brokenol", "C1CC("],
    ["Blankol", ""],
  );
  const larger = await engine.open([...without("known"), added]);
  assert.match(larger.report.notes.join(), /SMILES of Brokenol cannot be read/);
  const result = await larger.drugs();
  assert.match(result.report.notes.join(), /No miRNA evidence for Blankol, Brokenol:/);
  const [best] = (await result.diseasesOf("Newmycin")).rows;
  assert.match(best.disease, /^Dragon/);
  assert.equal(best.notes.evidence, "borrowed");
  assert.ok((await scoresOf(result)).every(Number.isFinite));
});

test("results do not depend on the number of workers", async () => {
  const run = async (workers) =>
    bytesOf((await (await createEngine({ workers }).open(files)).drugs({ folds: 3 })).export("tsv"));
  assert.deepEqual(await run(1), await run(3));
});

test("the command writes every pair, or the top of each drug, and repeats a saved project", () => {
  const [out, project] = ["out.tsv", "run.mircause"].map((name) => join(newFolder(), name));
  const report = mircause("drugs", flagsFor(files), "--folds", 3, "--out", out, "--save-project", project);
  assert.deepEqual(Object.keys(report.measures), ["learned", "popularity", "prevalence"]);
  assert.equal(readRows(out).length, 30 * 40);
  assert.deepEqual(new Set(readRows(out).map((row) => row.status)), new Set(["known", "new"]));
  assert.deepEqual(
    mircause("drugs", "--project", project, "--table", "mirnas", "--top", 2, "--out", out).measures,
    report.measures,
  );
  assert.equal(readRows(out).filter((row) => row.mirna).length, 30 * 2);
  const { stdout } = attempt(
    "drugs",
    "--project",
    project,
    "--explain",
    "--drug",
    "Fablomycin",
    "--disease",
    "Dragon Fever",
  );
  assert.match(stdout, /Fablomycin and Dragon Fever: score/);
});

test("an empty layer or a wrong option is refused, and nothing is written", () => {
  const out = join(newFolder(), "out.tsv");
  const refuse = (given, ...more) => refusal("drugs", flagsFor(given), more, "--out", out);
  assert.match(refuse(without("drug-mirna")), /drug-miRNA layer is empty/);
  assert.match(refuse(without("associations")), /miRNA-disease layer is empty/);
  assert.match(
    refuse(without("drug-mirna"), "--drug-mirna", fileWith("none.tsv", "drug\tmirna\n")),
    /none\.tsv|layer is empty/,
  );
  const associated = table("associations", ["mirna", "disease", "causal"], ["syn-mir-102", "Dragon Fever", "no"]);
  assert.match(refuse([...without("associations"), associated], "--layer", "causal"), /no association is causal/);
  assert.match(refuse(files, "--folds", 1), /"folds" must be 0, or at least 2/);
  assert.match(refuse(files, "--set", "mirddcr.drugWalk.alpha=2"), /from 0 to 1/);
  assert.ok(!existsSync(out));
});
