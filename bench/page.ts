/** The page as a user drives it, in Chromium from file://. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import * as drive from "../tests/browser/harness.mjs";
import type { Case } from "./cases.ts";
import { mainHeap, responseTime, TRACK_WORKERS, workerHeaps } from "./page-probes.ts";
import { type Cell, median, megabytes, printTable } from "./report.ts";

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function freshPage(browser: Browser): Promise<Page> {
  const page: Page = await drive.openPage(browser);
  page.setDefaultTimeout(1_800_000);
  await page.addInitScript(TRACK_WORKERS);
  await page.reload();
  return page;
}

export async function benchStart(browser: Browser): Promise<void> {
  const page: Page = await drive.openPage(browser);
  const painted = await page.waitForFunction(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  const rows: Cell[][] = [
    ["Size without reference data, gzipped (MB)", gzipSync(readFileSync(drive.publicPage)).length / 1e6],
    ["First screen drawn (s)", Number(await painted.jsonValue()) / 1000],
    ["From the click to the teaching study's results (s)", await timed(() => drive.tryTeachingStudy(page))],
  ];
  await page.context().close();
  printTable("Page: starting", ["", ""], rows);
}

export async function benchPage(browser: Browser, study: Case): Promise<void> {
  const page = await freshPage(browser);
  const rows: Cell[][] = [];
  const step = async (name: string, work: () => Promise<unknown>) => {
    const longest = await drive.watchLongTasks(page);
    const seconds = await timed(work);
    rows.push([
      name,
      seconds,
      Math.round(await longest()) || "under 50",
      megabytes(Math.max(...(await workerHeaps(page)))),
    ]);
  };
  const react = async (name: string, watched: string, acts: (() => Promise<unknown>)[]) => {
    const times: number[] = [];
    for (const act of acts) times.push(await responseTime(page.locator(watched).last(), act));
    rows.push([`${name} (median of ${times.length}; slowest ${Math.max(...times).toFixed(3)})`, median(times)]);
  };

  await step("read", () =>
    drive.addFiles(
      page,
      study.files.map(([, path]) => join(study.folder, path)),
    ),
  );
  await drive.configure(page, { workers: 1, model: "Learned" });
  await step("learned", () => drive.run(page, {}));
  await step("dni-mdcap", () => drive.run(page, { model: "DNI-MDCAP" }));

  await drive.goTo(page, "results/report");
  const slider = page.getByRole("slider", { name: "gaussian" });
  // A study with one view has no weights to move.
  const moves = ["0.3", "0.5", "0.7"].map((weight) => () => slider.fill(weight));
  if ((await slider.count()) > 0) await react("move a weight", "main", moves);

  await drive.goTo(page, "results/table");
  const sorts = ["Specificity", "miRNA", "Disease", "Score"].map(
    (title) => () => drive.button(page.getByRole("grid"), title).click(),
  );
  await react("sort", "[role=grid]", sorts);
  await react(
    "search",
    "[role=grid]",
    ["mir-1", "mir-12", "2"].map((text) => () => page.getByLabel("Search miRNAs").fill(text)),
  );
  await step("download every pair", async () => {
    await drive.goTo(page, "export");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      drive.button(page, "Download every pair as TSV").click(),
    ]);
    await download.path();
  });
  await page.context().close();
  printTable(
    `Page: ${study.name}`,
    ["Step", "Seconds", "Longest main-thread task (ms)", "Largest worker so far (MB)"],
    rows,
  );
}

/** Fifty runs with new seeds, so that none comes from the cache, each after one that is cancelled. */
export async function benchFiftyRuns(browser: Browser, study: Case): Promise<void> {
  const page = await freshPage(browser);
  await drive.addFiles(
    page,
    study.files.map(([, path]) => join(study.folder, path)),
  );
  const rows: Cell[][] = [];
  const setSeed = async (seed: number) => {
    if (!(await page.getByLabel("Seed", { exact: true }).isVisible())) await drive.unfold(page, "All other parameters");
    await drive.enter(page, "Seed", seed);
  };
  page.setDefaultTimeout(60_000);
  let cancelled = 0;
  for (let run = 1; run <= 50; run++) {
    await drive.configure(page, { model: run % 2 ? "DNI-MDCAP" : "Learned" });
    await setSeed(1000 + run);
    await drive.button(page, "Run").click();
    cancelled += await page.evaluate<number>(`new Promise((resolve) => setTimeout(() => {
      const cancel = [...document.querySelectorAll("button")].find((button) => button.textContent === "Cancel");
      cancel?.click();
      resolve(cancel ? 1 : 0);
    }, 100))`);
    await drive.configure(page, {});
    await setSeed(run);
    await drive.run(page, {});
    if (run % 10 > 0) continue;
    const heaps = await workerHeaps(page);
    rows.push([run, cancelled, heaps.length, heaps.map(megabytes).join(" + "), (await mainHeap(page)) / 2 ** 20]);
  }
  await page.context().close();
  printTable(
    `Page: fifty runs on ${study.name}`,
    ["Runs", "Cancels", "Workers", "Their memory (MB)", "Main thread (MB)"],
    rows,
  );
}
