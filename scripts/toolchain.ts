/** Installs the compilers and C++ libraries from conda-forge into the user's cache folder, once for all clones. */
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, run, which } from "./shell.ts";

const COMPILERS = [
  "emscripten=4.0.9",
  "eigen=5.0.1",
  "nlohmann_json=3.12.0",
  "libboost-headers=1.88",
  "fast_float=8.1.0",
  "xxhash=0.8",
  "catch2=3.16.0",
  "cmake",
  "ninja",
  "clang-format=21",
  "clang-tools=21",
];

// Emscripten's package pins a binaryen that fails at -O3, so a newer one lives in a prefix of its own.
const OPTIMISER = ["binaryen=121"];

const cache = process.env.MIRCAUSE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mircause");

/** The prefix that holds `packages`. Its name depends on the list, so a changed pin gets a new prefix. */
export function condaPrefix(name: string, packages: string[]): string {
  const prefix = join(cache, `${name}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`);
  const finished = join(prefix, ".installed");
  if (existsSync(finished)) return prefix;
  const client =
    which("micromamba", "mamba", "conda") ??
    fail("install micromamba, mamba or conda and put it on PATH: the build gets its compilers from conda-forge.");
  console.error(`Installing the ${name} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(client, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(finished, "");
  return prefix;
}

export interface Toolchain {
  prefix: string;
  /** For build commands alone: the prefix holds a Node of its own, which must not run the tests. */
  env: NodeJS.ProcessEnv;
}

export function toolchain(): Toolchain {
  const prefix = condaPrefix("toolchain", COMPILERS);
  const PATH = [join(prefix, "bin"), process.env.PATH].join(delimiter);
  return { prefix, env: { ...process.env, PATH, EM_BINARYEN_ROOT: condaPrefix("optimiser", OPTIMISER) } };
}
