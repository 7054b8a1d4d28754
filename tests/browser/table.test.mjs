/** Searching, sorting, filtering and scrolling the table of all pairs. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createEngine } from "mircause";
import { teachingStudy } from "../../datasets/teaching.ts";
import { scrollMap } from "../../web/results/scroll-map.ts";
import { addFiles, button, cellsOf, goTo, launch, pick, run, settled, tryTeachingStudy, withPage } from "./harness.mjs";

const browser = await launch();
const engine = createEngine({ workers: 1 });
after(() => {
  engine.close();
  return browser.close();
});

const gridOf = (page) => page.getByRole("grid");
const shownRows = async (page) => {
  await settled(page);
  const indices = await gridOf(page)
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => row.ariaRowIndex - 2));
  return { first: indices[0], last: indices.at(-1), cells: await cellsOf(gridOf(page)) };
};

/** The rows in view are those that the library gives for `query` at that place. */
async function assertShows(page, prediction, query = {}) {
  const { first, last, cells } = await shownRows(page);
  const { total, rows } = await prediction.query({ ...query, offset: first, limit: cells.length });
  assert.equal(await gridOf(page).getAttribute("aria-rowcount"), String(total + 1));
  assert.deepEqual(
    cells.map((row) => row.slice(0, 3)),
    rows.map(({ mirna, disease, status }) => [mirna, disease, status]),
  );
  return { first, last, cells, rows };
}

test("search, sorting, filters and other models", () =>
  withPage(browser, {}, async (page) => {
    const prediction = await (await engine.open(teachingStudy())).predict();
    await tryTeachingStudy(page);
    await goTo(page, "results/table");
    await assertShows(page, prediction);
    for (const [title, sort] of [
      ["Specificity", "specificity"],
      ["miRNA", "mirna"],
      ["Disease", "disease"],
      ["Score", "score"],
    ]) {
      await button(gridOf(page), title).click();
      await assertShows(page, prediction, { sort });
    }
    await button(gridOf(page), "Score").click();
    await assertShows(page, prediction, { reverse: true });
    await button(gridOf(page), "Score").click();

    await page.getByLabel("Search diseases").fill("dragon");
    await page.getByLabel("Known", { exact: true }).uncheck();
    await page.getByLabel("Popularity").check();
    const query = { disease: "dragon", status: ["associated", "new"], compare: ["popularity"] };
    const { cells, rows } = await assertShows(page, prediction, query);
    assert.ok(cells[0].at(-1).startsWith(String(rows[0].others.popularity.rankFor.disease)));

    await page.getByLabel("Exact names").check();
    await page.getByText("No pair matches.").waitFor();
    await page.getByLabel("Search diseases").fill("Dragon Hicups");
    await button(page, "Try Dragon Hiccups").click();
    await assertShows(page, prediction, { ...query, disease: "Dragon Hiccups", exact: true });
  }));

test("a miRNA's shortlist is found by its mature name, and can be ranked by specificity", () =>
  withPage(browser, {}, async (page) => {
    const prediction = await (await engine.open(teachingStudy())).predict();
    await tryTeachingStudy(page);
    await page.getByRole("radio", { name: "For a miRNA" }).check();
    await pick(page, "miRNA", "miR-135b-5p");
    await page.getByRole("radio", { name: "By specificity" }).check();
    await settled(page);
    const query = { mirna: "syn-mir-135b", exact: true, specific: true, status: ["associated", "new"], limit: 20 };
    const shown = await cellsOf(page.getByRole("region", { name: "Shortlist" }));
    assert.deepEqual(
      shown.map(([, disease]) => disease),
      (await prediction.query(query)).rows.map(({ disease }) => disease),
    );
  }));

test("every part of 6 million rows can be reached, and a wheel still moves a few rows", () =>
  withPage(browser, {}, async (page) => {
    const lines = Array.from({ length: 2700 }, (_, at) => `hsa-mir-${at + 1}\tDisease ${(at % 2400) + 1}x\n`);
    const files = [{ name: "pairs.tsv", data: `mirna\tdisease\n${lines.join("")}` }];
    const prediction = await (await engine.open(files)).predict({ model: "popularity" });
    await addFiles(page, files);
    await run(page, { model: "Popularity" });
    await goTo(page, "results/table");
    const scrollTo = (share) =>
      page.locator(".virtual").evaluate((element, to) => element.scrollTo(0, to * element.scrollHeight), share);
    await scrollTo(1);
    assert.equal((await assertShows(page, prediction)).last, 2700 * 2400 - 1);
    await scrollTo(0.5);
    const { first } = await assertShows(page, prediction);
    assert.ok(Math.abs(first / (2700 * 2400) - 0.5) < 0.01);
    await gridOf(page).hover();
    await page.mouse.wheel(0, 460);
    await gridOf(page)
      .locator(`tbody tr:first-child[aria-rowindex="${first + 10 + 2}"]`)
      .waitFor();
    await assertShows(page, prediction);
    await gridOf(page).press("Home");
    assert.equal((await assertShows(page, prediction)).first, 0);
  }));

test("the scroll map keeps its order, reaches both ends, and scales nothing that fits", () => {
  for (const range of [0, 5_000, 8_000_000, 8_000_001, 300_000_000, 1_150_000_000]) {
    const { scrollRange, scrollTopAt, moved } = scrollMap(range);
    assert.equal(scrollRange, Math.min(range, 8_000_000));
    const tops = Array.from({ length: 1001 }, (_, step) => scrollTopAt((range * step) / 1000));
    assert.deepEqual(
      tops,
      tops.toSorted((one, other) => one - other),
    );
    assert.deepEqual([tops[0], tops.at(-1)], [0, scrollRange]);
    assert.deepEqual([moved(range / 2, 50, 0), moved(range / 2, scrollRange - 50, scrollRange)], [0, range]);
    if (range > 0) assert.equal(moved(1_000, scrollTopAt(1_000), scrollTopAt(1_000) + 120), 1_120);
  }
});
