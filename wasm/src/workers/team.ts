/** The coordinator and the pool together. It keeps each study's inputs, and reads them again after a lost worker. */
import type { Control, MemoryUse, Resources } from "../control.ts";
import type { Command, Given, Request } from "../core.ts";
import { MircauseError } from "../errors.ts";
import type { InputReport, StudyOptions } from "../generated/api.ts";
import type { InputFile } from "../read/input-file.ts";
import { type Platform, WorkerHandle, WorkerLost } from "./handle.ts";
import { type Coordinator, Job, type Outcome } from "./job.ts";
import { Pool } from "./pool.ts";

export interface StudyInputs {
  id: number;
  files: InputFile[];
  options: Given<StudyOptions>;
}

export class Team {
  private readonly compiled: Promise<WebAssembly.Module>;
  private readonly pool: Pool;
  private current: Coordinator;
  /** The studies that the current coordinator has read. */
  private readonly opened = new Map<number, Promise<InputReport>>();
  private closed = false;

  constructor(
    private readonly platform: Platform,
    private readonly resources: Resources,
  ) {
    this.compiled = platform.compile();
    this.current = new WorkerHandle(platform, "coordinator", this.compiled);
    this.pool = new Pool(resources.workers, () => new WorkerHandle(platform, "tasks", this.compiled));
  }

  /** Runs `work` on the coordinator, and once more on a new one if that is lost. Aborting rejects at once. */
  async ask<T>(work: (coordinator: Coordinator) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const first = this.coordinator();
    const result = work(first).catch((error) => {
      if (error instanceof WorkerLost && !first.alive && !signal?.aborted) return work(this.coordinator());
      throw error;
    });
    let onAbort = () => {};
    return new Promise<T>((resolve, reject) => {
      onAbort = () => reject(signal?.reason);
      signal?.addEventListener("abort", onAbort);
      result.then(resolve, reject);
    }).finally(() => signal?.removeEventListener("abort", onAbort));
  }

  /** Reads a study. Reading can only be cancelled by ending the coordinator. */
  async open(study: StudyInputs, { signal, onProgress }: Control): Promise<InputReport> {
    const end = () => this.current.end("cancelled");
    signal?.addEventListener("abort", end);
    onProgress?.({ stage: "Reading files", done: 0, total: 1 });
    try {
      return await this.ask((coordinator) => this.read(coordinator, study), signal);
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }

  run<C extends Command>(study: StudyInputs, command: C, request: Request<C>, control: Control): Promise<Outcome<C>> {
    return this.ask(async (coordinator) => {
      await this.read(coordinator, study);
      return new Job(coordinator, this.pool, control).run(command, { ...request, study: study.id }, this.resources);
    }, control.signal);
  }

  forget(study: StudyInputs): void {
    if (this.opened.delete(study.id)) this.current.call("call", ["closeStudy", { study: study.id }]).catch(() => {});
  }

  async memoryUse(): Promise<MemoryUse> {
    const workers = await Promise.all(this.pool.workers.map((worker) => worker.heapBytes()));
    return { coordinator: await this.coordinator().heapBytes(), workers };
  }

  close(): void {
    this.closed = true;
    for (const worker of [this.current, ...this.pool.workers]) worker.end("the engine was closed");
  }

  private coordinator(): Coordinator {
    if (this.closed) throw new MircauseError("option", "This engine has been closed.");
    if (!this.current.alive) {
      this.opened.clear();
      this.current = new WorkerHandle(this.platform, "coordinator", this.compiled);
    }
    return this.current;
  }

  private read(coordinator: Coordinator, { id, files, options }: StudyInputs): Promise<InputReport> {
    let report = this.opened.get(id);
    if (!report) {
      report = coordinator.call("open", [id, files, options]);
      this.opened.set(id, report);
      report.catch(() => this.opened.get(id) === report && this.opened.delete(id));
      // The first workers start while the files are read.
      if (this.resources.interactive || this.pool.size > 1) this.pool.warm(2);
    }
    return report;
  }
}
