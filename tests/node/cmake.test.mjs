/** The core as a CMake package, used as the manual shows it. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compile } from "../../scripts/cmake.ts";
import { toolchain } from "../../scripts/toolchain.ts";
import { newFolder, root } from "./support.mjs";

test("the installed core builds and runs the manual's C++ example", () => {
  const { env, prefix } = toolchain();
  const folder = newFolder();
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, env, encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
  };
  const manual = readFileSync(join(root, "docs/architecture.md"), "utf8");
  const block = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
  const start = "cmake_minimum_required(VERSION 3.25)\nproject(app CXX)\nadd_executable(app app.cpp)\n";
  writeFileSync(join(folder, "CMakeLists.txt"), start + block("cmake"));
  writeFileSync(join(folder, "app.cpp"), block("cpp"));

  // The tests' own build, so that the core need not be compiled once more.
  run("cmake", "--install", compile("sanitized"), "--prefix", "installed");
  const compiler = [
    "-DCMAKE_CXX_COMPILER=clang++",
    "-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined",
    "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF",
  ];
  run("cmake", "-B", "build", "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${join(folder, "installed")};${prefix}`, ...compiler);
  run("cmake", "--build", "build");
  run(join(folder, "build/app"));
});
