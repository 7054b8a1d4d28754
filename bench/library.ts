/** The library's features with one worker, in Node and in Chromium. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { createEngine, Role } from "mircause";
import type { Browser } from "playwright-core";
import { packageFolder } from "../scripts/build-package.ts";
import { bundle } from "../scripts/bundle.ts";
import { type Case, scratch } from "./cases.ts";
import { type Measurement, measureFeatures } from "./features.ts";
import { megabytes, printTable } from "./report.ts";

async function inChromium(
  browser: Browser,
  paths: string[],
  settings: object[],
  slow: boolean,
): Promise<Measurement[]> {
  const html = join(scratch, "library.html");
  writeFileSync(join(scratch, "library.js"), bundle("bench/in-browser.ts", { format: "iife" }));
  writeFileSync(
    html,
    '<!doctype html><meta charset="utf-8"><input type="file" multiple><script src="library.js"></script>',
  );
  const page = await browser.newPage();
  await page.goto(pathToFileURL(html).href);
  await page.setInputFiles("input", paths);
  return page
    .evaluate<Measurement[]>(`measureInBrowser(${JSON.stringify(settings)}, ${slow})`)
    .finally(() => page.close());
}

export async function benchLibrary(browser: Browser, study: Case, slow: boolean): Promise<void> {
  const built: { createEngine: typeof createEngine } = await import(pathToFileURL(join(packageFolder, "node.js")).href);
  const settings = study.files.map(([role, name, view]) => ({ name, view, role: role as Role }));
  const pathOf = ({ name }: { name: string }) => join(study.folder, name);
  const files = settings.map((file) => ({ ...file, data: readFileSync(pathOf(file)) }));
  const node = await measureFeatures(built.createEngine({ workers: 1 }), files, slow);
  const chromium = await inChromium(browser, settings.map(pathOf), settings, slow);
  const rows = node.map(({ feature, seconds, heap }) => {
    const there = chromium.find((other) => other.feature === feature);
    return [feature, seconds, there?.seconds, megabytes(Math.max(heap, there?.heap ?? 0)) || undefined];
  });
  printTable(`Library: ${study.name}`, ["Feature", "Node (s)", "Chromium (s)", "Largest worker so far (MB)"], rows);
}
