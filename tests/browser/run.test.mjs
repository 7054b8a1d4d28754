/** Running: the same bytes as the command, cancelling, failing, and results that go out of date. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { flagsOf, paper } from "../../bench/studies.ts";
import {
  assertAtLeast,
  data,
  fileWith,
  flagsFor,
  mircause,
  needsData,
  newFolder,
  teachingFiles,
} from "../node/support.mjs";
import {
  addFiles,
  button,
  cellsOf,
  configure,
  enter,
  everyPair,
  goTo,
  launch,
  run,
  settled,
  tryTeachingStudy,
  unfold,
  waitForResults,
  withPage,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

function commandScores(...flags) {
  const out = join(newFolder(), "scores.tsv");
  mircause("predict", flags.flat(), "--out", out);
  return readFileSync(out);
}

/** Starts a run that would take many minutes, uses the page meanwhile, and cancels it. */
async function startAndCancel(page) {
  await configure(page, { model: "DNI-MDCAP" });
  await unfold(page, "All other parameters");
  for (const [label, value] of [
    ["Walks per node", 1000],
    ["Walk length", 100],
    ["Epochs", 100],
  ])
    await enter(page, label, value);
  await button(page, "Run").click();
  await page
    .locator(".task")
    .getByText(/Imputing .* step \d+ of \d+/)
    .waitFor();
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await page.getByRole("radio", { name: /^All \d/ }).check();
  await page.getByRole("region", { name: "Names" }).locator("tbody tr").first().waitFor();
  await button(page, "Cancel").click();
  await goTo(page, "results");
  await page.getByRole("heading", { name: "Nothing has been scored yet" }).waitFor();
  await goTo(page, "run");
  await button(page, "Reset to defaults").click();
}

async function assertSameBytes(page, model, expected) {
  for (const workers of [1, 4]) {
    await run(page, { model, workers });
    assert.ok(expected.equals(await everyPair(page)), `${model} with ${workers} workers differs from the command`);
  }
}

test("after a cancel, 1 and 4 workers give the command's bytes, on the teaching study", () =>
  withPage(browser, {}, async (page) => {
    await addFiles(page, teachingFiles);
    await startAndCancel(page);
    await assertSameBytes(page, "DNI-MDCAP", commandScores(flagsFor(teachingFiles), "--model", "dni-mdcap"));
    await assertSameBytes(page, "Learned", commandScores(flagsFor(teachingFiles)));
  }));

test("after a cancel, 1 and 4 workers give the command's bytes, on the paper's study", needsData, () =>
  withPage(browser, {}, async (page) => {
    await addFiles(
      page,
      paper.map(([, path]) => data(path)),
    );
    await startAndCancel(page);
    const flags = flagsOf(paper, data(""));
    const scores = commandScores(flags, "--model", "dni-mdcap");
    await assertSameBytes(page, "DNI-MDCAP", scores);
    const judged = mircause(
      "evaluate",
      flags,
      "--scores",
      fileWith("page.tsv", scores),
      "--test",
      data("causal/test.tsv"),
    );
    assertAtLeast(judged.measures.scores.auroc, 0.9, "AUROC");
  }),
);

test("results are withdrawn when a setting or a file changes, and come back with the setting", () =>
  withPage(browser, {}, async (page) => {
    const shortlist = page.getByRole("region", { name: "Shortlist" });
    const assertWithdrawn = async () => {
      for (const route of ["results", "results/table", "results/report", "export"]) {
        await goTo(page, route);
        await page.getByRole("heading", { name: "These results are out of date" }).waitFor();
        assert.equal(
          await page
            .locator("main table")
            .or(button(page, /as TSV$/))
            .count(),
          0,
        );
      }
    };
    await tryTeachingStudy(page);
    const first = await cellsOf(shortlist);
    await configure(page, { model: "Popularity" });
    await assertWithdrawn();
    await configure(page, { model: "Learned" });
    await goTo(page, "results");
    assert.deepEqual(await cellsOf(shortlist), first);

    // The study must still run once a view that has settings has lost its file.
    await goTo(page, "run");
    await page.getByLabel("tfs", { exact: true }).uncheck();
    await goTo(page, "data");
    await button(page, "Remove synthetic_tfs.tsv").click();
    await assertWithdrawn();
    await goTo(page, "results");
    await button(page, "Run again").click();
    await waitForResults(page);
    assert.notDeepEqual(await cellsOf(shortlist), first);
  }));

test("starting an example again while it is being read gives its results", () =>
  withPage(browser, {}, async (page) => {
    await button(page, "Try the teaching study").dblclick();
    await waitForResults(page);
  }));

test("a failed run says why and keeps the inputs; a number out of range is not taken", () =>
  withPage(browser, {}, async (page) => {
    await tryTeachingStudy(page);
    await configure(page, { model: "DNI-MDCAP" });
    const views = (await cellsOf(page.getByRole("region", { name: "Views" }))).map(([view]) => view);
    for (const view of views) await enter(page, `Weight of ${view}`, 0);
    await button(page, "Run").click();
    assert.match(await page.getByRole("alert").textContent(), /weight/i);
    await enter(page, "Weight of tfs", 1);
    await enter(page, "Weight of targets", -1);
    await page.getByRole("heading", { name: "Run", exact: true }).click();
    assert.equal(await page.getByLabel("Weight of targets").inputValue(), "0");
    await button(page, "Run").click();
    await waitForResults(page);
  }));

test("a weight slider gives the scores of a run with that weight", () =>
  withPage(browser, {}, async (page) => {
    await tryTeachingStudy(page);
    await run(page, { model: "DNI-MDCAP" });
    await goTo(page, "results/report");
    const solves = await cellsOf(page.getByRole("region", { name: "Networks and solver" }));
    assert.deepEqual(
      solves.map((row) => row.at(-1)),
      Array(7).fill("yes"),
    );
    const topTen = () => cellsOf(page.getByRole("region", { name: "Top ten" }));
    const before = await topTen();
    for (const weight of ["0.4", "0.7", "0.9"]) await page.getByRole("slider", { name: "sequence" }).fill(weight);
    await settled(page);
    assert.notDeepEqual(await topTen(), before);
    const expected = commandScores(flagsFor(teachingFiles), "--model", "dni-mdcap", "--weight", "sequence=0.9");
    assert.ok(expected.equals(await everyPair(page)));
  }));
