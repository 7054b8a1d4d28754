/** The three builds of the C++ code, each in its own folder under build/. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.ts";
import { toolchain } from "./toolchain.ts";

export type Build = "wasm" | "sanitized" | "fuzz";

/** Configures a build if it is new, and returns its folder. */
function configure(build: Build): string {
  const { prefix, env } = toolchain();
  const folder = join(root, "build", build);
  if (existsSync(join(folder, "build.ninja"))) return folder;
  const common = ["-S", root, "-B", folder, "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${prefix}`, "--log-level=WARNING"];
  if (build === "wasm") run("emcmake", ["cmake", ...common, `-DCMAKE_FIND_ROOT_PATH=${prefix}`], env);
  else run("cmake", [...common, "-DCMAKE_CXX_COMPILER=clang++", `-DMIRCAUSE_CHECKS=${build}`], env);
  return folder;
}

/** Builds `targets` (all of them by default), and returns the build's folder. */
export function compile(build: Build, ...targets: string[]): string {
  const folder = configure(build);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run("ninja", ["-C", folder, "--quiet", "-k", "0", "-j", jobs, ...targets], toolchain().env);
  return folder;
}
