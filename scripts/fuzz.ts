/** Runs each fuzzer for a minute, or for the seconds given. What it finds stays in build/fuzz. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.ts";
import { root, run } from "./shell.ts";
import { toolchain } from "./toolchain.ts";

const seconds = process.argv[2] ?? "60";
const folder = compile("fuzz", "fuzz_cell", "fuzz_study");
for (const [name, bytes] of Object.entries({ cell: 60, study: 600 })) {
  const corpus = join(folder, "corpus", name);
  mkdirSync(corpus, { recursive: true });
  const flags = [
    `-max_total_time=${seconds}`,
    `-max_len=${bytes}`,
    "-timeout=10",
    "-print_funcs=0",
    `-artifact_prefix=${folder}/`,
  ];
  run(join(folder, "tests/fuzz", `fuzz_${name}`), [...flags, corpus, join(root, "tests/fuzz/seeds")], toolchain().env);
}
