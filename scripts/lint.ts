/** `npm run lint`: Biome on TypeScript, JavaScript and CSS; clang-format and clang-tidy on C++; Ruff on the peer. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.ts";
import { root, run } from "./shell.ts";
import { condaPrefix, toolchain } from "./toolchain.ts";

const { env, prefix } = toolchain();
const sources = ["core", "wasm", "tests"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    /\.[ch]pp$/.test(name) ? [join(folder, name)] : [],
  ),
);

run(join(root, "node_modules/.bin/biome"), ["ci", "--error-on-warnings"]);
run("clang-format", ["--dry-run", "--Werror", ...sources], env);
// Building the build file alone brings the list of sources up to date.
run("run-clang-tidy", ["-quiet", "-p", compile("sanitized", "build.ninja")], env);
run("run-clang-tidy", ["-quiet", "-p", compile("fuzz", "build.ninja"), "tests/fuzz/"], env);
const sysroot = join(prefix, "lib/emscripten-4.0.9/cache/sysroot");
const asEmscripten = [
  "--target=wasm32-unknown-emscripten",
  `--sysroot=${sysroot}`,
  "-isystem",
  `${sysroot}/include/c++/v1`,
  "-isystem",
  `${sysroot}/include/compat`,
];
run("clang-tidy", ["--quiet", "wasm/bindings.cpp", "--", "-std=c++20", "-Icore", ...asEmscripten], env);
run(join(condaPrefix("python-linter", ["ruff=0.16"]), "bin/ruff"), ["check", "--no-cache", "--quiet", "bench/peer"]);
