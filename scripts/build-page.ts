/** Writes the page as one HTML file, whose policy lets it run its own script and connect to nothing. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Example, exampleStudies } from "../datasets/examples.ts";
import { defaultFolder } from "../datasets/store.ts";
import { licenceNotices, packageFolder } from "./build-package.ts";
import { bundle, embed } from "./bundle.ts";
import { root } from "./shell.ts";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="#0072b2" stroke-width="2.4"
stroke-linecap="round"><path d="M9 22V12.2a5.6 5.6 0 1 1 6 0V22M9 15.5h6M9 19h6"/></svg>`;

const policyFor = (script: string) =>
  [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "connect-src 'none'",
    "style-src 'unsafe-inline'",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** Data that the browser does not parse until the page asks for it. */
const jsonBlock = (id: string, value: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

const exampleList = (examples: Example[]) =>
  jsonBlock(
    "examples",
    Object.fromEntries(examples.map(({ id, files }) => [id, files.map(({ data, ...file }) => file)])),
  );

/** Each file once. They stand after the script, so that the page starts first, and are only skimmed until chosen. */
function exampleFiles(examples: Example[]): string {
  const byName = new Map(examples.flatMap(({ files }) => files.map(({ name, data }) => [name, data] as const)));
  return [...byName].map(([name, data]) => jsonBlock(`file-${name}`, embed(data))).join("\n");
}

function pageText(examples: Example[]): string {
  const style = bundle("web/page.css", { target: BROWSERS });
  // esbuild escapes "</script" itself. After "<!--", a browser would also misread "<script".
  const script = bundle("web/main.tsx", { format: "iife", platform: "browser" }).replaceAll("<!--", "\\x3c!--");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Rank the miRNAs that may cause a disease, in your browser. Nothing is uploaded.">
<title>mircause</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
<body spellcheck="false" translate="no">
<noscript>mircause computes in your browser, so it needs JavaScript.</noscript>
<div id="app"></div>
${jsonBlock("licences", licenceNotices())}
${exampleList(examples)}
<script>${script}</script>
${exampleFiles(examples)}
`;
}

/** The page, with the ready studies whose files are all in `folder`. Without a folder it holds no reference data. */
export async function pageWith(folder?: string): Promise<string> {
  if (!folder) return pageText([]);
  // The package has only just been built.
  const engine = (await import("mircause")).createEngine();
  const { limits } = await engine.about().finally(() => engine.close());
  return pageText(await exampleStudies(limits, folder));
}

export async function buildPages(): Promise<void> {
  writeFileSync(join(packageFolder, "mircause.html"), await pageWith());
  writeFileSync(join(root, "dist/mircause.html"), await pageWith(defaultFolder));
}
