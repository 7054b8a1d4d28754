/** A worker's side of the line to the engine. */
import { type Endpoint, expose, transfer } from "comlink";
import { Core } from "../core.ts";
import { MircauseError } from "../errors.ts";
import type { Fault } from "../generated/api.ts";

/** What every worker answers to, beside the methods of its own. */
export interface Service {
  start(compiled: WebAssembly.Module): Promise<void>;
  heapBytes(): number;
  run(method: string, parameters: unknown[]): Promise<unknown>;
}

/** Hands `value` over without a copy of `bytes`. */
export const handOver = <T>(value: T, bytes: Uint8Array): T => transfer(value, [bytes.buffer]);

/** Serves the methods that `create` returns. A MircauseError travels as a plain Fault: any Error ends the worker. */
export function serve(create: (core: Core) => object): void {
  let core: Core;
  let methods: Record<string, (...parameters: unknown[]) => unknown>;
  const service: Service = {
    async start(compiled) {
      core = await Core.create(compiled);
      methods = create(core) as typeof methods;
    },
    heapBytes: () => core.heapBytes(),
    async run(method, parameters) {
      try {
        return await methods[method]?.(...parameters);
      } catch (error) {
        throw error instanceof MircauseError ? ({ code: error.code, message: error.message } satisfies Fault) : error;
      }
    },
  };
  expose(service, self as unknown as Endpoint);
}
