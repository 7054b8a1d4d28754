/** The engine's side of the line to one worker. */
import { type Endpoint, type Remote, transfer, wrap } from "comlink";
import { MircauseError } from "../errors.ts";
import type { Fault } from "../generated/api.ts";
import type { Service } from "./serve.ts";

export type WorkerKind = "coordinator" | "tasks";

export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
  /** Whether the thread keeps the program alive. */
  hold?(busy: boolean): void;
}

/** What differs between Node and a browser. */
export interface Platform {
  compile(): Promise<WebAssembly.Module>;
  spawn(kind: WorkerKind, onFailure: (reason: string) => void): Thread;
  cores: number;
  /** Bytes that a run may use. */
  memory: number;
}

/** The worker trapped, ran out of memory or was ended. Another can take its place. */
export class WorkerLost extends MircauseError {
  constructor(reason: string) {
    super("internal", `A worker stopped (${reason}). Your inputs are safe; if it happens again, try a smaller study.`);
  }
}

// biome-ignore lint/suspicious/noExplicitAny: methods of any signature
export class WorkerHandle<Methods extends Record<string, (...parameters: any[]) => unknown>> {
  private readonly thread: Thread;
  private readonly service: Remote<Service>;
  private readonly started: Promise<void>;
  private readonly waiting = new Set<(lost: WorkerLost) => void>();
  private lost?: WorkerLost;

  constructor(platform: Platform, kind: WorkerKind, compiled: Promise<WebAssembly.Module>) {
    this.thread = platform.spawn(kind, (reason) => this.end(reason));
    this.service = wrap<Service>(this.thread.endpoint);
    this.started = compiled.then((module) => this.service.start(module));
    this.started.catch((error) => this.end(String(error)));
    this.thread.hold?.(false);
  }

  get alive(): boolean {
    return !this.lost;
  }

  /** Calls a method of the worker. The buffer of `given` moves there and is no longer usable here. */
  call<Name extends keyof Methods & string>(
    method: Name,
    parameters: Parameters<Methods[Name]>,
    given?: Uint8Array,
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    const sent = given ? transfer(parameters, [given.buffer]) : parameters;
    return this.ask(() => this.service.run(method, sent)) as Promise<Awaited<ReturnType<Methods[Name]>>>;
  }

  heapBytes(): Promise<number> {
    return this.ask(() => this.service.heapBytes());
  }

  /** Stops the worker wherever it is. Calls under way fail with WorkerLost. */
  end(reason: string): void {
    if (this.lost) return;
    this.lost = new WorkerLost(reason);
    this.thread.terminate();
    for (const reject of this.waiting) reject(this.lost);
    this.waiting.clear();
  }

  private ask<T>(question: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.lost) return reject(this.lost);
      this.waiting.add(reject);
      this.thread.hold?.(true);
      const refuse = (thrown: Fault | Error) =>
        thrown instanceof Error ? this.end(thrown.message) : reject(new MircauseError(thrown.code, thrown.message));
      this.started
        .then(question)
        .then(resolve, refuse)
        .finally(() => {
          this.waiting.delete(reject);
          this.thread.hold?.(this.waiting.size > 0);
        });
    });
  }
}
