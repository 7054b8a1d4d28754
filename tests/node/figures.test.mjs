import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import * as library from "mircause";
import { AWKWARD, assertSound, awkwardFiles, elementsOf, textsOf } from "./markup.mjs";
import { assertNear, flagsFor, mircause, newFolder, readText, refusal, teachingFiles } from "./support.mjs";

const engine = library.createEngine({ workers: 1 });
after(() => engine.close());

const study = await engine.open(awkwardFiles());
const prediction = await study.predict();
const evaluation = await study.evaluate({ model: "dni-mdcap" }, { split: "fifth", ablations: true, replicates: 20 });
const drugs = await study.drugs({ model: "specific" });
const [mirna] = study.contents.mirnas;
const explanation = await prediction.explain(mirna, AWKWARD.image);
const matrixOf = async (from, view, form) => (await from.similarity(view, { form })).matrix();

const EVALUATION_FIGURES = ["roc", "precisionRecall", "measures", "violin", "ablation"];
const drugEvaluation = await drugs.evaluate(["mirddcr"]);
const DATA = {
  ...Object.fromEntries(EVALUATION_FIGURES.map((name) => [name, evaluation])),
  drugRoc: drugEvaluation,
  drugHistogram: drugEvaluation,
  shortlist: (await prediction.query({ mirna, exact: true })).rows,
  contribution: explanation,
  evidence: explanation,
  drugPath: await drugs.explain(AWKWARD.script, (await drugs.diseasesOf(AWKWARD.script, 1)).rows[0].disease, 8),
  heatMap: await matrixOf(study, "diseases"),
  network: await matrixOf(study, "sequence", "imputed"),
  curve: { title: AWKWARD.ending, series: [{ name: AWKWARD.image, x: [0, 1], y: [0, 1] }] },
};
const FIGURES = new Map(Object.entries(library).filter(([name]) => name.endsWith("Figure")));
const draw = (name, data = DATA[name], options = {}) => FIGURES.get(`${name}Figure`)(data, options);

const pointsOf = ({ attributes }) => [...attributes.d.matchAll(/[ML]([-\d.]+),([-\d.]+)/g)].map(([, x, y]) => [+x, +y]);

/** The shades of a heat map's picture, row by row. 0 is no data. */
function shadesOf(svg) {
  const png = Buffer.from(/base64,([^"]*)/.exec(svg)[1], "base64");
  const [side, start] = [png.readUInt32BE(16), png.indexOf("IDAT") + 4];
  const rows = inflateSync(png.subarray(start, start + png.readUInt32BE(start - 8)));
  return Array.from({ length: side }, (_, row) => rows.subarray(row * (side + 1) + 1, (row + 1) * (side + 1)));
}

function squareMatrix(size, valueAt, rest = {}) {
  const order = Array.from({ length: size }, (_, index) => index);
  const values = new Float64Array(size * size).map((_, cell) => valueAt(Math.floor(cell / size), cell % size));
  return { names: order.map((index) => `n${index}`), order, values, ...rest };
}

test("every figure is sound, described SVG at any width, with its text on the sheet", async () => {
  assert.deepEqual(
    Object.keys(DATA)
      .map((name) => `${name}Figure`)
      .sort(),
    [...FIGURES.keys()].sort(),
  );
  for (const name of Object.keys(DATA)) {
    for (const options of [{}, { width: 0.5 }, { width: 560, theme: "page" }, { width: 1400 }]) {
      const svg = await draw(name, undefined, options);
      assertSound(svg);
      const [{ attributes: sheet }, ...marks] = elementsOf(svg);
      assert.ok(sheet["aria-label"] && textsOf(svg, "desc")[0], name);
      assert.equal(svg.includes("var(--"), options.theme === "page", name);
      for (const { attributes, text } of marks.filter(({ tag }) => tag === "text")) {
        const [x, y] = [Number(attributes.x), Number(attributes.y)];
        assert.ok(x >= 0 && x <= sheet.width && y > 0 && y < sheet.height, `${text} in ${name}`);
      }
    }
    assert.equal(await draw(name), await draw(name), `${name} is the same twice`);
  }
});

test("names that look like markup or formulas stay text", async () => {
  const { formula, image, ending, script } = AWKWARD;
  const expected = {
    shortlist: [formula, image, ending],
    heatMap: [formula, image, ending],
    evidence: [image],
    drugPath: [script],

    curve: [image, ending],
  };
  for (const [name, names] of Object.entries(expected)) {
    const texts = textsOf(await draw(name));
    for (const awkward of names) assert.ok(texts.includes(awkward), `${awkward} in ${name}`);
  }
  const two = squareMatrix(2, () => 1, { names: [image, ending], network: { density: 1, imputedDensity: 1 } });
  for (const around of [undefined, image]) {
    const svg = await draw("network", two, { around });
    assertSound(svg);
    assert.ok(textsOf(svg).includes(ending) && textsOf(svg, "title").includes(image));
  }
  assert.equal(textsOf(draw("drugPath"), "title")[0], `miRNAs between ${script} and ${DATA.drugPath.disease}`);
});

test("any text at all gives well-formed SVG", () => {
  const pieces = [
    "\0",
    "\x1b",
    "\ud800",
    "\uffff",
    "\u202e",
    '"',
    "&amp;",
    "]]>",
    "<!--",
    "😀",
    "长",
    " ",
    "W".repeat(300),
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(""));
  const property = fc.property(text, text, (name, title) => {
    const pair = { ...explanation.pair, mirna: name, disease: title };
    for (const svg of [
      draw("evidence", { ...explanation, pair }, { note: name }),
      draw("shortlist", [pair, explanation.pair], { title }),
    ]) {
      assertSound(svg);
      assert.ok(!svg.includes("\u202e"));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a ROC curve passes through the report's points, with popularity beside it", () => {
  const svg = draw("roc");
  const { roc, curveGrid, measures } = evaluation.details["dni-mdcap"];
  const [origin, ...points] = pointsOf(elementsOf(svg).find(({ attributes }) => attributes.stroke === "#0072b2"));
  const [right, top] = points.at(-1);
  assert.equal(points.length, roc.length);
  for (const [index, [x, y]] of points.entries()) {
    assertNear((x - origin[0]) / (right - origin[0]), curveGrid[index], 1e-3);
    assertNear((y - origin[1]) / (top - origin[1]), roc[index], 1e-3);
  }
  assert.ok(textsOf(svg).includes(`DNI-MDCAP, AUROC ${measures.auroc.toFixed(3)}`));
  for (const name of ["roc", "precisionRecall", "measures", "drugRoc", "drugHistogram"]) {
    assert.ok(
      textsOf(draw(name)).some((text) => text.startsWith("Popularity")),
      name,
    );
  }
});

test("p-values are written from their logarithms, however small", () => {
  const report = structuredClone(evaluation);
  const { tests } = report.details[report.model];
  for (const [index, log10P] of [-4321.5, -7.001, Math.log10(0.042)].entries()) tests[index].test.log10P = log10P;
  const written = textsOf(draw("violin", report)).filter((text) => text.startsWith("p ="));
  assert.deepEqual(written, ["p = 3.2 × 10−4322", "p = 1.0 × 10−7", "p = 0.042"]);
});

test("contribution bars lead from the baseline to the score", () => {
  const part = (name, value, popularity = false) => ({ name, label: name, value, popularity });
  const contributions = [part("baseline", -4), part("against", -1), part("for", 2), part("studied", 4, true)];
  const svg = draw("contribution", { ...explanation, contributions, pair: { ...explanation.pair, score: 1 } });
  const all = elementsOf(svg);
  const [baseline, score] = all
    .flatMap(({ attributes }) => /translate\(([\d.]+)/.exec(attributes.transform)?.[1] ?? [])
    .map(Number);
  const valueAt = (x) => Math.round(-4 + (5 * (x - baseline)) / (score - baseline)) + 0;
  const bars = all.filter(({ tag, attributes }) => tag === "rect" && attributes.width > 20 && attributes.x);
  const ends = bars.map(({ attributes: { x, width } }) => [valueAt(+x), valueAt(+x + +width)]);
  assert.deepEqual(ends, [
    [-4, 0],
    [0, 2],
    [1, 2],
  ]);
});

test("a drug's paths are marked as opposing or mimicking by shape and in words", () => {
  const link = (direction) => ({ reported: true, direction, pmids: [] });
  const path = (name, byDrug, effect) => ({
    mirna: name,
    share: 0.5,
    fromDrug: link(byDrug),
    toDisease: link("up"),
    effect,
  });
  const svg = draw("drugPath", {
    ...DATA.drugPath,
    paths: [path("a", "down", "opposing"), path("b", "up", "mimicking")],
  });
  const texts = textsOf(svg);
  for (const text of ["Opposes the disease", "Mimics the disease", "50.0%, down with the drug, up in the disease"])
    assert.ok(texts.includes(text), text);
  assert.match(textsOf(svg, "desc")[0], /a is opposing\. b is mimicking\./);
  assert.equal(
    new Set(
      elementsOf(svg)
        .filter(({ attributes }) => attributes.transform)
        .map(({ attributes }) => attributes.d),
    ).size,
    4,
  );
});

test("a heat map follows the clustered order, and keeps no data apart from 0", async () => {
  const values = [
    [1, 0, 0.9],
    [0, 1, Number.NaN],
    [0.9, Number.NaN, 1],
  ];
  const svg = await draw(
    "heatMap",
    squareMatrix(3, (row, column) => values[row][column], { order: [1, 0, 2] }),
  );
  const shades = shadesOf(svg);
  const middles = [1, 3, 5].map((sixth) => (sixth * shades.length) / 6);
  assert.deepEqual(
    middles.map((row) => middles.map((column) => shades[row][column])),
    [
      [48, 1, 0],
      [1, 48, 48],
      [0, 48, 48],
    ],
  );
  assert.ok(textsOf(svg).includes("No data"));
});

test("a heat map of 2,700 names bins its cells, stays small, and lets other work in", async (context) => {
  const noise = (cell) => (Math.imul(cell, cell + 7919) >>> 8) / 2 ** 24;
  const matrix = squareMatrix(2700, (row, column) =>
    row >= 2430 ? Number.NaN : (row < 1350 === column < 1350) + noise(row * 2700 + column),
  );
  let [clock, turns] = [0, 0];
  context.mock.method(performance, "now", () => ++clock);
  const counting = setInterval(() => turns++);
  const svg = await draw("heatMap", matrix).finally(() => clearInterval(counting));
  const shades = shadesOf(svg);
  assert.equal(shades.length, 600);
  assert.ok(shades[10][20] > 30 && shades[10][400] < 18 && shades[10][400] > 0 && shades[590][20] === 0);
  assert.ok(svg.length < 500_000, `${svg.length} characters`);
  assert.ok(turns > 50, `${turns} turns`);
});

test("a network has one layout before and after imputation, and the core's densities", async () => {
  const svg = await draw("network");
  const nodes = elementsOf(svg).filter(({ tag, text }) => tag === "path" && text);
  const places = nodes.map(({ attributes }) => /\((.*),(.*)\)/.exec(attributes.transform).slice(1).map(Number));
  const half = nodes.length / 2;
  assert.ok(half > 10);
  for (const [index, [x, y]] of places.slice(0, half).entries()) {
    assertNear(places[half + index][0] - x, places[half][0] - places[0][0], 0.02);
    assert.deepEqual([nodes[half + index].text, places[half + index][1]], [nodes[index].text, y]);
  }
  const { networks } = (await study.predict({ model: "dni-mdcap" })).report;
  const { threshold, density, imputedDensity } = networks.find(({ view }) => view === "sequence");
  assert.deepEqual(DATA.network.network, { threshold, density, imputedDensity });
  assert.ok(textsOf(svg).includes(`After imputation: ${(100 * imputedDensity).toFixed(1)}% of all pairs joined`));
});

test("a dense network shows one miRNA's neighbours, whichever way their edges lead", async () => {
  const network = { threshold: 0.5, density: 0.2, imputedDensity: 0.6 };
  const matrix = squareMatrix(200, (row, column) => (row < 40 && column < 40 ? 1 : row > column ? 2 : 0), { network });
  const svg = await draw("network", matrix, { around: "n0" });
  assert.match(textsOf(svg, "desc")[0], /n0, in the middle, has 39 neighbours and gains 160; an even sample of 32/);
  assert.match(textsOf(await draw("network", matrix), "desc")[0], /in the middle/);
  await assert.rejects(draw("network", matrix, { around: "absent" }), /no miRNA "absent"/);
  await assert.rejects(draw("network", DATA.heatMap), /needs the form/);
});

test("degenerate studies and empty data give a figure or a plain reason, never NaN", async () => {
  const open = (pairs) =>
    engine.open([{ name: "pairs.tsv", data: `mirna\tdisease\n${pairs.join("\n")}`, role: "associations" }]);
  const diagonal = [1, 2, 3, 4, 5].map((index) => `hsa-mir-${index}\tDisease ${index}`);
  for (const tiny of [await open(diagonal.slice(0, 1)), await open(diagonal)]) {
    for (const model of ["learned", "dni-mdcap", "mdcap", "popularity"]) {
      const scored = await tiny.predict({ model });
      const why = await scored.explain("hsa-mir-1", tiny.contents.diseases.at(-1));
      for (const svg of [
        draw("shortlist", (await scored.query()).rows),
        draw("contribution", why),
        draw("evidence", why),
      ])
        assertSound(svg);
      if (tiny.contents.mirnas.length === 1) continue;
      const report = await tiny.evaluate(
        { model },
        { folds: 2, ablations: true, replicates: model === "mdcap" ? 0 : 5 },
      );
      for (const name of EVALUATION_FIGURES) assertSound(draw(name, report));
    }
    assertSound(await draw("heatMap", await matrixOf(tiny, "gaussian")));
    assert.ok(textsOf(await draw("network", await matrixOf(tiny, "gaussian", "imputed"))).includes("It has no edges."));
  }
  for (const value of [0, 1, 1e-300, Number.NaN])
    assertSound(
      await draw(
        "heatMap",
        squareMatrix(4, () => value),
      ),
    );
  assertSound(
    await draw(
      "heatMap",
      squareMatrix(0, () => 0),
    ),
  );

  assertSound(draw("curve", { title: "None", series: [{ name: "empty", x: [], y: [] }] }));
  assert.ok(textsOf(draw("shortlist", [])).includes("No pair matches."));
  assert.ok(textsOf(draw("drugPath", { ...DATA.drugPath, paths: [] })).includes("No miRNA connects them."));
});

test("the command draws evaluations, similarities, networks and explanations", () => {
  const inputs = flagsFor(teachingFiles.filter(({ role }) => role === "associations" || role === "hairpins"));
  const folder = newFolder();
  const at = (name) => join(folder, name);
  mircause("evaluate", inputs, "--model", "dni-mdcap", "--split", "fifth", "--ablations", "--out", folder);
  mircause("similarity", "sequence", inputs, "--figure", at("map.svg"));
  mircause("similarity", "sequence", inputs, "--edges", "--around", "syn-mir-102a", "--figure", at("network.svg"));
  mircause(
    "explain",
    "syn-mir-101",
    "Dragon Fever",
    inputs,
    "--model",
    "mdcap",
    "--figure",
    at("why.svg"),
    "--contributions",
    at("parts.svg"),
  );
  const names = readdirSync(folder).filter((name) => name.endsWith(".svg"));
  const stems = ["ablations", "map", "measures", "network", "parts", "precision-recall", "roc", "violins", "why"];
  assert.deepEqual(
    names.sort(),
    stems.map((stem) => `${stem}.svg`),
  );
  for (const name of names) {
    assertSound(readText(at(name)));
    assert.match(textsOf(readText(at(name))).join(" "), /Synthetic data/, name);
  }
  assert.match(textsOf(readText(at("network.svg")), "desc")[0], /syn-mir-102a, in the middle/);

  assert.match(refusal("similarity", "sequence", inputs, "--figure", at("map.png")), /ends in \.svg/);
  assert.match(refusal("similarity", "sequence", inputs), /--out FILE .* or --figure/);
  assert.ok(!existsSync(at("map.png")));
});
