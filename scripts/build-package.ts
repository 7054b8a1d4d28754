/** Writes dist/package, which is all that npm ships. It has no dependencies and needs no compiler. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generated } from "./build-core.ts";
import { bundle, bundledPackages, embed } from "./bundle.ts";
import { root, run } from "./shell.ts";

export const packageFolder = join(root, "dist/package");

const WORKERS = ["coordinator", "tasks"];
const NODE_WORKER = 'const self = require("node:worker_threads").parentPort;';
const NODE_REQUIRE = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

const write = (name: string, text: string, mode?: number) => writeFileSync(join(packageFolder, name), text, { mode });

export function buildPackage(): void {
  rmSync(packageFolder, { recursive: true, force: true });
  mkdirSync(packageFolder, { recursive: true });
  const core = join(generated, "module.wasm");
  copyFileSync(core, join(packageFolder, "core.wasm"));

  const sources: Record<string, string> = {};
  for (const kind of WORKERS) {
    const entry = `wasm/src/workers/${kind}.ts`;
    sources[kind] = bundle(entry, { format: "iife", platform: "browser" });
    write(`${kind}.cjs`, bundle(entry, { format: "iife", platform: "node", banner: { js: NODE_WORKER } }));
  }
  const embedded = [
    `export const gzippedCore: string = "${embed(readFileSync(core))}";`,
    `export const workerSources: Record<"${WORKERS.join('" | "')}", string> = ${JSON.stringify(sources)};`,
  ];
  writeFileSync(join(generated, "embedded.ts"), embedded.join("\n"));

  write("browser.js", bundle("wasm/src/browser.ts", { format: "esm", platform: "browser" }));
  write("node.js", bundle("wasm/src/node.ts", { format: "esm", platform: "node", keepNames: true }));
  write(
    "cli.js",
    bundle("wasm/src/cli/main.ts", { format: "esm", platform: "node", banner: { js: NODE_REQUIRE } }),
    0o755,
  );
}

export function buildTypes(): void {
  run(join(root, "node_modules/.bin/tsc"), ["-p", "wasm/tsconfig.json"]);
}

/** The licence of every package that has been bundled so far. */
export function licenceNotices(): string {
  const notices = [...bundledPackages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), "utf8").trim() : ""}`;
  });
  return [readFileSync(join(root, "core/NOTICE"), "utf8").trim(), ...notices].join(`\n\n${"=".repeat(80)}\n\n`);
}
