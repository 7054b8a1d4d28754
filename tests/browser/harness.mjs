/** Drives the built page in Chromium, from file://. For the browser tests and the benchmark. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { root, which } from "../../scripts/shell.ts";

export { root };
export const publicPage = join(root, "dist/package/mircause.html");

const QUIET = ["background-networking", "component-update", "sync", "quic"].map((name) => `--disable-${name}`);
const PATIENCE_MILLISECONDS = 90_000;

export function launch() {
  const executablePath = which("chromium", "chromium-browser", "google-chrome", "chrome");
  assert.ok(executablePath, "The browser tests need Chromium on PATH.");
  return chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
}

/** The page, with `page.problems`: every request that it tries to make, and every error that it logs. */
export async function openPage(browser, { file = publicPage, route = "", width = 1280, height = 900, dark } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, colorScheme: dark ? "dark" : "light" });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const address = pathToFileURL(file).href;
  const problems = [];
  context.on("request", (request) => {
    const [url] = request.url().split("#");
    if (url !== address && !/^(blob|data):/.test(url)) problems.push(`request to ${url}`);
  });
  context.on("console", (message) => message.type() === "error" && problems.push(`logged: ${message.text()}`));
  context.on("weberror", (error) => problems.push(`thrown: ${error.error().stack}`));
  const page = Object.assign(await context.newPage(), { problems });
  await page.goto(`${address}#/${route}`);
  await page.locator("h1").waitFor();
  return page;
}

/** Runs `use` on a fresh page, and fails if the page made a request or logged an error meanwhile. */
export async function withPage(browser, options, use) {
  const page = await openPage(browser, options);
  try {
    await use(page);
  } finally {
    await page.context().close();
    assert.deepEqual(page.problems, []);
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until no task runs and no part of the screen is waiting for an answer. */
export function settled(page) {
  return page.evaluate(async () => {
    for (let calmFrames = 0; calmFrames < 3; ) {
      await new Promise(requestAnimationFrame);
      calmFrames = document.querySelector(".task, [aria-busy=true]") ? 0 : calmFrames + 1;
    }
  });
}

/** Goes to a route such as "results/table". */
export async function goTo(page, route) {
  await page.evaluate((path) => location.assign(`#/${path}`), route);
  await settled(page);
}

/** Waits for the results screen, and throws the page's own message if a task fails instead. */
export async function waitForResults(page) {
  await settled(page);
  assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
  assert.match(page.url(), /#\/results/);
}

/** From the first screen to the teaching study's results. */
export async function tryTeachingStudy(page) {
  await button(page, "Try the teaching study").click();
  await waitForResults(page);
}

/** The file that `action` makes the page download. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), data: readFileSync(await download.path()) };
}

/** The bytes that a button downloads. */
export const savedBy = async (page, name) => (await downloaded(page, () => button(page, name).click())).data;

/** Chooses files on the data screen. They are all paths, or all `{ name, data }`. */
export async function chooseFiles(page, files) {
  // Playwright decodes a buffer on the page's main thread, which would count against the page. Paths cost nothing.
  const asBuffer = ({ name, data }) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });
  const arePaths = typeof files[0] === "string";
  await goTo(page, "data");
  await page.locator("input[type=file]").setInputFiles(arePaths ? files : files.map(asBuffer));
  return files.map((file) => (arePaths ? basename(file) : file.name));
}

/** Adds files to whatever is there, the teaching study too, and waits until they have been read or refused. */
export async function addFiles(page, files) {
  const names = await chooseFiles(page, files);
  const added = button(page, `Remove ${names.at(-1)}`);
  const keepTeaching = button(page, "Add to it");
  await added.or(keepTeaching).waitFor();
  if (await keepTeaching.isVisible()) await keepTeaching.click();
  await added.waitFor();
  await settled(page);
}

/** Opens a project, a path or `{ name, data }`, and waits for its results. */
export async function openProject(page, file) {
  await chooseFiles(page, [file]);
  await page.locator("[role=alert], nav[aria-label=Results]").first().waitFor();
  await waitForResults(page);
}

/** Opens a folded part of a screen. */
export async function unfold(page, summary) {
  await page.locator("details:not([open]) > summary").getByText(summary).click();
  await settled(page);
}

/** Types into a field that takes its value when it is left. */
export async function enter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Tab");
  await settled(page);
}

/** Sets up the run screen. `model` is a title, such as "DNI-MDCAP". */
export async function configure(page, { model, workers } = {}) {
  await goTo(page, "run");
  if (workers) {
    if (!(await page.getByLabel("Workers").isVisible())) await unfold(page, "This computer");
    await enter(page, "Workers", workers);
  }
  if (model) await page.getByRole("radio", { name: model, exact: true }).check();
}

/** Runs with the settings of configure(), and waits for the results. */
export async function run(page, settings) {
  await configure(page, settings);
  await button(page, "Run").click();
  await waitForResults(page);
}

/** Chooses a name in a shortlist's combo box: "Disease", "miRNA" or "Drug". */
export async function pick(page, label, text) {
  await page.getByRole("combobox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** The first text in each cell of a table's body: a name, without the line under it. */
export const cellsOf = (table) =>
  table.locator("tbody tr").evaluateAll((rows) => {
    const textOf = (cell) => (cell.querySelector(".name, .badge") ?? cell).textContent.trim();
    return rows.map((row) => [...row.cells].map(textOf));
  });

/** The bytes of every pair's scores, as the export screen gives them. */
export async function everyPair(page) {
  await goTo(page, "export");
  return savedBy(page, "Download every pair as TSV");
}

/** Starts to watch the main thread. The function that it returns gives the longest task since, or 0 if under 50 ms. */
export async function watchLongTasks(page) {
  const durations = await page.evaluateHandle(() => {
    const seen = [];
    const note = (list) => seen.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return seen;
  });
  return () => durations.evaluate((seen) => Math.max(0, ...seen));
}

const axeSource = () => readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails on any serious or critical axe finding, and if the page scrolls sideways. */
export async function checkAccessibility(page, what = page.url()) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource());
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  assert.deepEqual(findings, [], `axe findings on ${what}:\n${findings.join("\n")}`);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  assert.ok(overflow <= 0, `${what} is ${overflow} pixels wider than the window`);
}

/** checkAccessibility() in light and dark, at 1280 and at 390 pixels. It leaves the page light and wide. */
export async function checkEveryLook(page, what = page.url()) {
  const { height } = page.viewportSize();
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await settled(page);
      await checkAccessibility(page, `${what}, ${colorScheme} at ${width} pixels`);
    }
  }
}
