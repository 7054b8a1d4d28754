/** Compiles the core to wasm/src/generated, and has it write its own TypeScript types there. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.ts";
import { root } from "./shell.ts";

export const generated = join(root, "wasm/src/generated");

export async function buildCore(): Promise<void> {
  compile("wasm");
  const { Core } = await import("../wasm/src/core.ts");
  const core = await Core.create(await WebAssembly.compile(readFileSync(join(generated, "module.wasm"))));
  const types = core.call("typescript", {});
  writeFileSync(join(generated, "api.ts"), `// Written by the build from the structs of core/api.\n\n${types}`);
}
