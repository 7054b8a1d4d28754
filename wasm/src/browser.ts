/** The package in a browser. The module and the workers' code are inside it, so it fetches nothing. */
import { Engine, type EngineOptions } from "./engine.ts";
import { gzippedCore, workerSources } from "./generated/embedded.ts";
import type { Platform, WorkerKind } from "./workers/handle.ts";

export * from "./public.ts";

/** The bytes that the build embedded as gzip in base64. */
export function unpackEmbedded(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Classic workers from blobs: they start on file://, and inherit the page's policy, which a worker from a URL does not.
const addresses: Partial<Record<WorkerKind, string>> = {};

const platform = (): Platform => ({
  compile: async () => WebAssembly.compile(await unpackEmbedded(gzippedCore)),
  spawn(kind, onFailure) {
    addresses[kind] ??= URL.createObjectURL(new Blob([workerSources[kind]], { type: "text/javascript" }));
    const worker = new Worker(addresses[kind], { name: kind });
    worker.addEventListener("error", (event) => onFailure(event.message));
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
  cores: navigator.hardwareConcurrency,
  // Browsers that tell their memory at all say at most 8 GB.
  memory: 0.8 * 2 ** 30 * ((navigator as { deviceMemory?: number }).deviceMemory ?? 8),
});

export function createEngine(options: EngineOptions = {}): Engine {
  return new Engine(platform(), options);
}
