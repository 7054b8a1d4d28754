/** `npm test`: Catch2 under the sanitizers, then Node's runner on the package, the command and the page. */
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { compile } from "./cmake.ts";
import { fail, root, run, which } from "./shell.ts";

function requireChromium(): void {
  if (which("chromium", "chromium-browser", "google-chrome")) return;
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) {
    fail("the page's tests need Chromium: install it, and put chromium or google-chrome on PATH.");
  }
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "chromium"], { ...process.env, DEBIAN_FRONTEND: "noninteractive" });
}

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));

const data = process.env.MIRCAUSE_DATA;
if (data && !existsSync(join(data, "causal/train.tsv")))
  fail(`MIRCAUSE_DATA is set, but ${data} does not hold the data.`);
if (data) process.env.MIRCAUSE_DATA = resolve(data);
requireChromium();

for (const program of filesIn(join(compile("sanitized"), "tests/core"), /^test_\w+$/)) run(program, ["--rng-seed=1"]);

const tests = ["node", "browser"].flatMap((folder) => filesIn(join(root, "tests", folder), /\.test\.mjs$/));
run(process.execPath, ["--import=tsx", "--test", "--test-reporter=spec", ...tests], process.env, "inherit");
if (!data) console.log("The tests marked as skipped above need the real data: set MIRCAUSE_DATA to its folder.");
