import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { createEngine } from "mircause";
import { bytesOf, fileWith, flagsFor, mircause, newFolder, readText, refusal, teachingFiles } from "./support.mjs";

const engine = createEngine();
after(() => engine.close());
const reopen = (data) => engine.openProject({ name: "my.mircause", data });

const project = {
  files: [
    ...teachingFiles,
    { name: "../mine ü.csv", data: strToU8("miRNA,disease\nsyn-mir-101,Mon Pox\n"), causal: true },
  ],
  study: { choices: { diseases: { "Mon Pox": "Moon Pox" } } },
  options: { model: "dni-mdcap", seed: 9, views: { tfs: { weight: 0.5 } } },
  evaluation: { folds: 4 },
};
const saved = await engine.saveProject(project);

test("a project reopens whole, and gives the command the library's numbers", async () => {
  assert.deepEqual(await reopen(saved), project);
  const prediction = await (await engine.open(project.files, project.study)).predict(project.options);
  const out = join(newFolder(), "out.tsv");
  mircause("predict", "--project", fileWith("my.mircause", saved), "--out", out);
  assert.ok(readFileSync(out).equals(await bytesOf(prediction.export("tsv"))));
  assert.match(readText(out), /Moon Pox/);
});

test("the command saves a project with its flags", () => {
  const path = join(newFolder(), "saved.mircause");
  const first = mircause("predict", flagsFor(teachingFiles), "--seed", 3, "--merge-loci", "--save-project", path);
  assert.deepEqual(mircause("predict", "--project", path).pairs, first.pairs);
});

test("a project of format version 1, as it was first written, still opens", () => {
  const { options, known, pairs } = mircause(
    "predict",
    "--project",
    join(import.meta.dirname, "fixtures/format-1.mircause"),
  );
  assert.deepEqual([options.model, options.seed, known], ["popularity", 5, 3]);
  assert.deepEqual(
    pairs.map((pair) => [pair.mirna, pair.disease, pair.score]),
    [["syn-mir-2", "Moon Pox", 1.5 * 1.5]],
  );
});

test("a damaged project is refused or opens whole, wherever the damage is", async () => {
  for (let step = 0; step < 60; step++) {
    const at = step < 30 ? Math.floor((saved.length * step) / 30) : saved.length - 1 - (step - 30) * 17;
    for (const damaged of [saved.with(at, saved[at] ^ 0x10), saved.slice(0, at)]) {
      await reopen(damaged).then(
        (opened) => assert.deepEqual(opened, project),
        (error) => assert.match(error.message, /^my\.mircause (is damaged|is not a mircause project|holds more than)/),
      );
    }
  }
});

test("a file that is no project says so", () => {
  assert.match(
    refusal("predict", "--project", fileWith("other.zip", zipSync({ "a.txt": strToU8("a") }))),
    /other\.zip is not a mircause project/,
  );
});
