import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { createEngine, drugVerdictOf, htmlReport, methodsParagraph, verdictOf } from "mircause";
import { flagsOf, hmdd } from "../../bench/studies.ts";
import { teachingStudy } from "../../datasets/teaching.ts";
import { AWKWARD, assertSound, awkwardFiles, elementsOf, SVG_TAGS, textsOf } from "./markup.mjs";
import { assertNear, data, fileWith, flagsFor, mircause, needsData, newFolder, readText, refusal } from "./support.mjs";

const engine = createEngine({ workers: 1 });
after(() => engine.close());

const TAGS =
  "html head meta style body main section h1 h2 h3 p small div dl dt dd ul ol li figure table thead tbody tr th td";
const QUICK = { split: "fifth", replicates: 20 };

/** Without its doctype, a report is XML. */
function checked(html) {
  const page = html.replace(/^<!DOCTYPE html>\n/, "").trim();
  assert.ok(html.startsWith("<!DOCTYPE html>"));
  assertSound(page, [...TAGS.split(" "), ...SVG_TAGS]);
  return page;
}

const study = await engine.open(awkwardFiles());
const prediction = await study.predict();
const evaluation = await study.evaluate({}, QUICK);
const drugs = await study.drugs();
const run = { prediction, evaluation, drugs, drugEvaluation: await drugs.evaluate(["mirddcr"]) };

const smallFiles = teachingStudy({ mirnas: 40, diseases: 12, drugs: 12 });
const DATABASE_NAMES = {
  associations: "hmdd_v3.2.tsv",
  mesh: "mtrees2019.bin",
  hairpins: "hairpin.fa",
  matures: "mature.fa",
  targets: "miRTarBase.gmt",
  tfs: "transmir.tsv",
  expression: "my_cells.tsv",
  "gene-sets": "Reactome.gmt",
  "drug-mirna": "SM2miR3.txt",
};
/** The same study as if it came from the databases. */
const named = await engine.open(
  smallFiles.map(({ role, data }) => ({
    role,
    name: DATABASE_NAMES[role] ?? `${role}.tsv`,
    data: data.replaceAll("syn-", "hsa-"),
  })),
);
const firstAuthors = ({ references }) => references.map((reference) => /^(van )?[\w-]+/.exec(reference)[0]);

test("a report is one file that can neither run nor fetch anything", async () => {
  const html = await htmlReport(run);
  const page = checked(html);
  const attributes = elementsOf(page).map((element) => element.attributes);
  assert.match(
    attributes.find((meta) => meta["http-equiv"] === "Content-Security-Policy").content,
    /^default-src 'none';/,
  );
  assert.deepEqual(
    attributes.flatMap(Object.keys).filter((name) => /^on|href|src/.test(name)),
    [],
  );
  assert.doesNotMatch(/<style>(.*)<\/style>/s.exec(page)[1], /&#|url\(|@import/);
  assert.equal(textsOf(page, "h2").length, 6);
  assert.equal(textsOf(page, "svg").length, 12);
  assert.equal(await htmlReport(run), html);
});

test("it lists the pairs that were asked for, with users' names as text", async () => {
  const shortlist = { mirna: study.contents.mirnas[0], exact: true, status: [] };
  const page = checked(
    await htmlReport(run, { title: AWKWARD.script, shortlist, drugShortlist: { drug: AWKWARD.script } }),
  );
  const cells = textsOf(page, "td");
  for (const name of [...Object.values(AWKWARD), `${AWKWARD.image}.tsv`]) assert.ok(cells.includes(name), name);
  assert.deepEqual(textsOf(page, "h1"), [AWKWARD.script]);
  const { rows } = await prediction.query(shortlist);
  assert.deepEqual(
    rows.map((_, row) => cells[5 * row + 1]),
    rows.map(({ disease }) => disease),
  );
  assert.match(
    checked(await htmlReport(run, { shortlist: { mirna: "no such name", exact: true } })),
    /No pair matches/,
  );
});

test("synthetic data is flagged, and nothing else is", async () => {
  assert.match((await methodsParagraph(run)).text, /^Synthetic data/);
  assert.match(await htmlReport({ drugs }), /class="notice">Synthetic data/);
  assert.doesNotMatch(await htmlReport({ prediction: await named.predict({ model: "popularity" }) }), /ynthetic/);
});

test("the methods state the counts, parameters, seed and version of the run", async () => {
  const options = {
    model: "dni-mdcap",
    seed: 77,
    embedding: { p: 0.5, epochs: 2 },
    views: { tfs: { use: false }, sequence: { threshold: 0.7 } },
  };
  const scored = await named.predict(options);
  const measured = await named.evaluate(options, {
    split: "time",
    pmidBefore: 28000000,
    negativeRatio: 5,
    replicates: 30,
  });
  const { text } = await methodsParagraph({ prediction: scored, evaluation: measured });
  const facts = [
    `mircause ${(await engine.about()).version} (seed 77)`,
    `40 miRNAs, 12 diseases, ${scored.report.known} causal pairs`,
    "sequence 0.20 (threshold 0.700)",
    "p = 0.5, q = 4",
    `added ${scored.report.imputed} pairs`,
    "except views.tfs.use = false, embedding.p = 0.5 and embedding.epochs = 2.",
    "from PMID 28000000 on",
    "5 times as many pairs sampled",
    `Popularity, AUROC ${measured.measures.popularity.auroc.toFixed(3)}`,
    "30 bootstrap replicates",
  ];
  for (const fact of facts) assert.ok(text.includes(fact), `"${fact}" in ${text}`);
  assert.doesNotMatch(text, /transmir/i);
});

test("the methods cite what the model used, in order, and nothing else", async () => {
  const views = ["Huang", "Kozomara", "Hsu", "Milacic", "Tong", "Wang", "Lipscomb"];
  const expected = [
    [{ model: "popularity" }, ["Huang"]],
    [{ model: "mdcap" }, ["Huang", "Wang", "Lipscomb", "Gao"]],
    [{ model: "learned" }, views],
    [{ model: "dni-mdcap" }, [...views.toSpliced(2, 0, "van Laarhoven"), "DNI-MDCAP", "Grover"]],
    [{ model: "dni-mdcap", impute: false }, [...views.toSpliced(2, 0, "van Laarhoven"), "DNI-MDCAP"]],
  ];
  for (const [options, authors] of expected) {
    const methods = await methodsParagraph({ prediction: await named.predict(options) });
    assert.deepEqual(firstAuthors(methods), authors);
    const cited = new Set([...methods.paragraphs[0].matchAll(/\[(\d+)]/g)].map(([, number]) => Number(number)));
    assert.deepEqual(
      [...cited],
      authors.map((_, index) => index + 1),
    );
  }
});

test("the methods describe each drug model, and the model behind a predicted layer", async () => {
  const methodsOf = async (settings) => methodsParagraph({ drugs: await named.drugs(settings) });
  assert.deepEqual(firstAuthors(await methodsOf({ model: "popularity" })), ["Liu", "Huang"]);
  assert.deepEqual(firstAuthors(await methodsOf({ model: "hypergeometric" })), ["Liu", "Huang", "Chen", "Benjamini"]);
  assert.match(
    (await methodsOf({ model: "specific" })).text,
    /structure fingerprints from drugs\.tsv\. Pairs were scored by mircause's specific/,
  );
  assert.match((await methodsOf({ folds: 3 })).text, /links in known\.tsv, with each of 3 folds/);
  const walked = await methodsOf({
    model: "mirddcr",
    mirddcr: { drugWalk: { alpha: 0.6 } },
    leaveOneOut: true,
    layer: "predicted",
    prediction: { model: "mdcap", sequence: { seed: 0.2 } },
  });
  assert.match(
    walked.text,
    /scored with MDCAP .* miRDDCR .*α = 0\.6.*α = 0\.8.*without its own miRNAs.*prediction\.sequence\.seed = 0\.2/,
  );
});

test("the methods say what the user chose about files and names", async () => {
  const files = [smallFiles[0], { name: "mine.tsv", data: "syn-mir-101\tNew disease", role: "associations" }];
  const chosen = await engine.open(files, {
    anyAssociation: true,
    choices: { diseases: { "New disease": "Newer disease" } },
  });
  const { text } = await methodsParagraph({
    prediction: await chosen.predict({ model: "popularity", omit: ["mine.tsv"] }),
  });
  assert.match(text, /mine\.tsv were withheld.*Every association was taken as causal\. The reading of 1 name/);
});

test("results that do not belong together are refused", async () => {
  await assert.rejects(methodsParagraph({}), /one study/);
  await assert.rejects(htmlReport({ prediction, drugs: await named.drugs({ model: "popularity" }) }), /one study/);
  await assert.rejects(htmlReport({ prediction: await study.predict({ model: "mdcap" }), evaluation }), /same options/);
});

test("a verdict claims a difference only where the intervals show one", () => {
  const model = (withinDisease, averagePrecision, reach, overall = 5) => {
    const shifted = (by) => ({
      auroc: 0.9 + by,
      withinDisease: withinDisease + by,
      averagePrecision: averagePrecision + by,
    });
    const hits = [{ k: 20, overall, withinDisease: 0.5, perDisease: 2.25 }];
    return { measures: shifted(0), lower: reach ? shifted(-reach) : {}, upper: reach ? shifted(reach) : {}, hits };
  };
  const verdict = (learned, rest) =>
    verdictOf({ ...evaluation, details: { learned, popularity: model(0.8, 0.2, 0.01) }, ...rest });
  assert.equal(verdict(model(0.85, 0.21, 0.01)).outcome, "better");
  assert.equal(verdict(model(0.85, 0.21, 0.05)).outcome, "unclear");
  assert.equal(verdict(model(0.85, 0.1, 0.01)).outcome, "unclear");
  assert.equal(verdict(model(0.6, 0.05, 0.01)).outcome, "worse");
  assert.match(verdict(model(0.9, 0.3, 0)).headline, /without intervals/);
  assert.match(verdict(model(0.9, 0.3, 0.01, 4)).headline, /better than popularity, though not at the very top/);
  assert.match(
    verdict(model(0.9, 0.3, 0.01, 14)).sentences.join(" "),
    /90\.0% .* 80\.0% .* 14 were hidden causal pairs \(popularity: 5\)/,
  );
  const sampled = verdict(model(0.9, 0.3, 0.01), { options: { negativeRatio: 5 } }).sentences.join(" ");
  assert.match(sampled, /Negatives were sampled/);
  assert.doesNotMatch(sampled, /20 best/);
});

test("the hits of a disease's top are counted over the diseases with a hidden pair", async () => {
  const hidden = new TextDecoder()
    .decode(await study.heldOut({}, QUICK))
    .trim()
    .split("\n")
    .slice(1);
  const diseases = new Set(hidden.map((row) => row.split("\t")[1]));
  for (const { withinDisease, perDisease } of evaluation.details.learned.hits)
    assertNear(perDisease, (withinDisease * hidden.length) / diseases.size, 1e-9);
});

test("a drug verdict sets the learned model against the stronger baseline", () => {
  const verdict = (model, aurocs) => {
    const entries = Object.entries(aurocs).map(([name, withinDrug]) => [
      name,
      { measures: { withinDrug, drugsMeasured: 99 } },
    ]);
    return drugVerdictOf({ models: Object.fromEntries(entries) }, model);
  };
  assert.equal(verdict("learned", { learned: 0.87, prevalence: 0.86, popularity: 0.56 }).outcome, "unclear");
  assert.equal(verdict("learned", { learned: 0.6, prevalence: 0.5, popularity: 0.7 }).outcome, "worse");
  assert.match(verdict("specific", { specific: 0.559, popularity: 0.558 }).headline, /about as well as popularity/);
  const { outcome, sentences } = verdict("learned", {
    learned: 0.91,
    prevalence: 0.86,
    popularity: 0.56,
    mirddcr: 0.46,
  });
  assert.equal(outcome, "better");
  assert.match(sentences.join(" "), /miRDDCR, which reads miRNA evidence alone, does worse than popularity/);
});

test("predict, evaluate and drugs write a report", () => {
  const path = join(newFolder(), "report.html");
  const pairs = flagsFor(smallFiles.slice(0, 1));
  const headings = (...args) => {
    mircause(...args, "--report", path);
    return textsOf(checked(readText(path)), "h2").slice(0, -2);
  };
  assert.deepEqual(headings("predict", pairs, "--model", "dni-mdcap", "--disease", "Dragon Fever", "--exact"), [
    "miRNAs that may cause a disease",
  ]);
  assert.match(readText(path), /Shortlist for Dragon Fever/);
  assert.deepEqual(headings("evaluate", pairs, "--model", "popularity"), [
    "miRNAs that may cause a disease",
    "How good the ranking is",
  ]);
  const scores = fileWith("other.tsv", "mirna\tdisease\tscore\nsyn-mir-101\tDragon Fever\t0.5\n");
  assert.deepEqual(headings("evaluate", pairs, "--scores", scores, "--split", "fifth"), ["How good the ranking is"]);
  assert.match(readText(path), /The scores in other\.tsv were evaluated/);
  assert.deepEqual(headings("drugs", flagsFor(smallFiles), "--model", "specific", "--evaluate"), [
    "Drugs that may act through miRNAs",
    "How good the drug ranking is",
  ]);

  const unwritten = join(newFolder(), "scores.tsv");
  assert.match(
    refusal("predict", pairs, "--out", unwritten, "--report", join(newFolder(), "absent/report.html")),
    /Cannot write/,
  );
  assert.ok(!existsSync(unwritten));
});

test("a report on the databases' own files cites each of them", needsData, () => {
  const path = join(newFolder(), "report.html");
  mircause("predict", flagsOf(hmdd, data("")), "--report", path);
  const page = checked(readText(path));
  for (const database of ["HMDD", "miRBase", "miRTarBase", "Reactome", "TransmiR", "MeSH"])
    assert.match(page, new RegExp(`\\(${database} \\[\\d`));
  assert.match(page, /35,547 rows/);
});
