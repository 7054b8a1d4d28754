/** The package in Node. */
import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Engine, type EngineOptions } from "./engine.ts";
import type { Platform } from "./workers/handle.ts";

export * from "./public.ts";

const beside = (name: string) => new URL(name, import.meta.url);

const platform: Platform = {
  compile: async () => WebAssembly.compile(await readFile(beside("core.wasm"))),
  spawn(kind, onFailure) {
    // Without the parent's flags, some of which a worker refuses.
    const worker = new Worker(beside(`${kind}.cjs`), { execArgv: [] });
    worker.on("error", (error) => onFailure(error.message)).on("exit", (code) => onFailure(`exit code ${code}`));
    return {
      endpoint: nodeEndpoint(worker),
      terminate: () => void worker.terminate(),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  },
  cores: availableParallelism(),
  memory: 0.8 * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
};

export function createEngine(options: EngineOptions = {}): Engine {
  return new Engine(platform, options);
}
