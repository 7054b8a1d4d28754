/** Drives the built page in Chromium, from file://. For the browser tests and the benchmark. */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const publicPage = join(root, "dist/package/mircause.html");

const QUIET = ["background-networking", "component-update", "sync", "quic"].map((name) => `--disable-${name}`);
const PATIENCE_MILLISECONDS = 90_000;

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch() {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome", "chrome");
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

/** Adds files on the data screen. Each is a path or `{ name, data }`. */
export async function addFiles(page, files) {
  const payloads = files.map((file) => {
    const { name, data } = typeof file === "string" ? { name: basename(file), data: readFileSync(file) } : file;
    return { name, mimeType: "application/octet-stream", buffer: Buffer.from(data) };
  });
  await goTo(page, "data");
  await page.locator("input[type=file]").first().setInputFiles(payloads);
  await settled(page);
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

/** Checks the screen as it stands at 1280 and 390 pixels, in light and dark. */
export async function checkEveryLook(page) {
  for (const width of [390, 1280]) {
    for (const colorScheme of ["dark", "light"]) {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await settled(page);
      await checkAccessibility(page, `${page.url()} at ${width} pixels in ${colorScheme}`);
    }
  }
}
