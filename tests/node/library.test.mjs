import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { createEngine, MircauseError } from "mircause";
import { assertNear, bytesOf, teachingFiles } from "./support.mjs";

const MODELS = ["learned", "dni-mdcap", "mdcap", "popularity"];
const engine = createEngine({ workers: 2 });
after(() => engine.close());
const study = await engine.open(teachingFiles);
const scoresOf = async (from, options, control) => (await (await from.predict(options, control)).scores()).values;

/** Runs `use` on the teaching study in an engine of its own, and gives it the threads that the engine starts. */
async function withNewEngine(workers, use) {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  const own = createEngine({ workers });
  try {
    return await use(await own.open(teachingFiles), threads, own);
  } finally {
    process.off("worker", note);
    own.close();
  }
}

test("every model gives the same scores with any number of workers, and others with another seed", async () => {
  for (const model of MODELS) {
    const expected = await scoresOf(study, { model });
    for (const workers of [1, 4])
      assert.deepEqual(await withNewEngine(workers, (own) => scoresOf(own, { model })), expected);
  }
  assert.notDeepEqual(
    await scoresOf(study, { model: "dni-mdcap", seed: 2 }),
    await scoresOf(study, { model: "dni-mdcap" }),
  );
});

test("changing a weight computes nothing again, and a threshold only its own view", async () => {
  await study.predict({ model: "dni-mdcap" });
  const redone = async (tfs) =>
    Object.keys((await study.predict({ model: "dni-mdcap", views: { tfs } })).report.seconds.stages);
  assert.deepEqual(await redone({ weight: 0.9 }), []);
  assert.deepEqual(await redone({ threshold: 0.9 }), ["Comparing tfs", "Imputing tfs", "Smoothing over tfs"]);
});

test("progress counts up to its total, and a run after a cancel is the same as a first run", async () => {
  const options = { model: "dni-mdcap", seed: 7 };
  await withNewEngine(2, async (own) => {
    const controller = new AbortController();
    const onProgress = ({ done }) => done >= 3 && controller.abort();
    await assert.rejects(own.predict(options, { signal: controller.signal, onProgress }), { name: "AbortError" });
    const steps = [];
    assert.deepEqual(
      await scoresOf(own, options, { onProgress: (step) => steps.push(step) }),
      await scoresOf(study, options),
    );
    assert.ok(steps.length > 5 && steps.every((step) => step.done < step.total && step.total <= steps.length));
  });
});

test("cancelling the reading of one study leaves another usable", async () => {
  await withNewEngine(1, async (own, _, itsEngine) => {
    const controller = new AbortController();
    const reading = itsEngine.open(teachingFiles, {}, { signal: controller.signal });
    controller.abort();
    await assert.rejects(reading, { name: "AbortError" });
    assert.deepEqual(await scoresOf(own, {}), await scoresOf(study, {}));
  });
});

for (const [victim, index] of [
  ["the coordinator", 0],
  ["a task worker", 1],
]) {
  test(`a run survives the death of ${victim}`, async () => {
    await withNewEngine(1, async (own, threads) => {
      const onProgress = ({ done }) => done === 2 && threads[index].terminate();
      assert.deepEqual(
        await scoresOf(own, { model: "dni-mdcap" }, { onProgress }),
        await scoresOf(study, { model: "dni-mdcap" }),
      );
      assert.equal(threads.length > 2, true);
    });
  });
}

test("a fault has a code, and leaves the engine working", async () => {
  await assert.rejects(
    study.predict({ modle: "mdcap" }),
    (error) => error instanceof MircauseError && error.code === "option",
  );
  await assert.rejects(engine.open([{ name: "empty.tsv", data: "", role: "associations" }]), { code: "input" });
  assert.equal((await study.predict()).report.mirnas, 120);
  const closed = await engine.open(teachingFiles);
  closed.close();
  await assert.rejects(closed.predict(), /has been closed/);
});

test("every option is described, and its default is within its range", async () => {
  for (const group of ["prediction", "evaluation", "drugs"]) {
    for (const { path, help, byDefault, least, most } of await engine.describe(group)) {
      assert.match(help, /\.$/, path);
      if (typeof byDefault === "number") assert.ok(least <= byDefault && byDefault <= most, path);
    }
  }
});

test("the options in a report give the same scores again, tuned ones too", async () => {
  const tuned = await study.predict({ model: "dni-mdcap", tune: true });
  assert.ok(tuned.report.tuning.after > tuned.report.tuning.before);
  assert.deepEqual(await scoresOf(study, tuned.report.options), (await tuned.scores()).values);
});

test("pages of a query and of an export add up to the whole", async () => {
  const prediction = await study.predict();
  const query = { sort: "disease", top: 3, compare: ["popularity"] };
  const { rows, total } = await prediction.query(query);
  assert.equal(total, 3 * 40);
  assert.deepEqual((await prediction.query({ ...query, offset: 50, limit: 10 })).rows, rows.slice(50, 60));
  const lines = (await bytesOf(prediction.export("tsv", { ...query, offset: 50, limit: 10 })))
    .toString()
    .trimEnd()
    .split("\n");
  assert.deepEqual(
    lines.map((line) => line.split("\t")[0]),
    ["mirna", ...rows.slice(50, 60).map((row) => row.mirna)],
  );
});

test("an imputed pair says so, and its views' shares add up", async () => {
  const prediction = await study.predict({ model: "dni-mdcap" });
  const [pair] = (await prediction.query({ status: ["imputed"], limit: 1 })).rows;
  const { imputation, contributions } = await prediction.explain(pair.mirna, pair.disease);
  assert.ok(imputation.imputedIn >= 1 && imputation.seeds === 5);
  assert.equal(contributions.length, 7);
  assertNear(
    contributions.reduce((sum, part) => sum + part.value, 0),
    pair.score,
    1e-6,
  );
});

test("a disease with no known link gets scores, and is marked", async () => {
  const wider = await engine.open([...teachingFiles, { name: "more", role: "diseases", data: "Moon Pox" }]);
  const { rows } = await (await wider.predict()).query({ disease: "Moon Pox" });
  assert.ok(rows.length === 120 && rows.every((row) => row.noKnownLink.includes("disease")));
  assert.ok(rows[0].score > rows.at(-1).score);
});

test("on any small study, scores are finite and do not depend on the order of rows", async () => {
  const row = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.constantFrom("Gout", "Acne", "Flu", "Mumps"), fc.boolean());
  const open = (rows) => {
    const lines = rows.map(([number, disease, causal]) => `hsa-mir-${number}\t${disease}\t${causal ? "yes" : "no"}`);
    return engine.open([
      { name: "pairs.tsv", role: "associations", data: ["mirna\tdisease\tcausality", ...lines].join("\n") },
    ]);
  };
  const property = fc.asyncProperty(
    fc.array(row, { maxLength: 25 }),
    fc.constantFrom(...MODELS),
    async (others, model) => {
      const rows = [[1, "Gout", true], ...others];
      const scores = await scoresOf(await open(rows), { model });
      assert.ok(scores.every(Number.isFinite));
      assert.deepEqual(await scoresOf(await open(rows.toReversed()), { model }), scores);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
