import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "mircause";
import { exampleStudies } from "../../datasets/examples.ts";
import { filesOf, recogniseDatasets } from "../../datasets/manifest.ts";
import { teachingStudy } from "../../datasets/teaching.ts";
import { assertAtLeast, bytesOf, data, needsData, newFolder } from "./support.mjs";

const engine = createEngine();

test("the teaching study depends on its seed alone", () => {
  assert.deepEqual(teachingStudy({ seed: 7 }), teachingStudy({ seed: 7 }));
  assert.notDeepEqual(teachingStudy({ seed: 7 }), teachingStudy({ seed: 8 }));
  assert.throws(() => teachingStudy({ mirnas: 0 }), RangeError);
});

test("teaching studies have the size that was asked for, and read without a loss or a doubt", async () => {
  for (const size of [
    { mirnas: 120, diseases: 40, drugs: 30 },
    { mirnas: 1, diseases: 1, drugs: 1 },
    { mirnas: 500, diseases: 300, drugs: 120 },
  ]) {
    const { report } = await engine.open(teachingStudy(size));
    for (const [kind, count] of Object.entries(size)) {
      assert.equal(report[kind].count, count, kind);
      assert.deepEqual(
        report[kind].names.filter((name) => name.needsLook),
        [],
      );
    }
    assert.deepEqual(
      report.files.filter((file) => file.leftOut > 0),
      [],
    );
    assert.deepEqual(report.notes, []);
  }
});

test("the teaching study has structure to learn, and usable networks at the paper's thresholds", async () => {
  const study = await engine.open(teachingStudy());
  const { measures } = await study.evaluate();
  assertAtLeast(measures.learned.auroc, measures.popularity.auroc + 0.1);
  const { networks } = (await study.predict({ model: "dni-mdcap" })).report;
  assert.equal(networks.length, 6);
  for (const { view, density } of networks) assert.ok(density > 0.01 && density < 0.5, `${view}: ${density}`);
});

test("without the downloaded files there are no examples", async () => {
  assert.deepEqual(await exampleStudies((await engine.about()).limits, newFolder()), []);
});

test("the compact examples give the same results as the files as published", needsData, async () => {
  const examples = await exampleStudies((await engine.about()).limits, data("raw"));
  const results = {
    hmdd: (study) => study.predict(),
    drugs: (study) => study.drugs({ model: "mirddcr" }),
  };
  assert.deepEqual(
    examples.map(({ id }) => id),
    Object.keys(results),
  );
  for (const { id, files } of examples) {
    const published = filesOf(id).map(({ name }) => ({ name, data: readFileSync(data(`raw/${name}`)) }));
    const table = async (inputs) => bytesOf((await results[id](await engine.open(inputs))).export("tsv"));
    assert.ok((await table(files)).equals(await table(await recogniseDatasets(published))), id);
  }
});
