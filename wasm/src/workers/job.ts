/** Takes one command to its end: asks the coordinator what it is waiting for, and has the pool compute that. */
import type { Control, Resources, Seconds } from "../control.ts";
import type { Command, Request, Response } from "../core.ts";
import type { ReadyTask } from "../generated/api.ts";
import type { CoordinatorMethods } from "./coordinator.ts";
import { type WorkerHandle, WorkerLost } from "./handle.ts";
import type { Pool, TaskWorker } from "./pool.ts";

export type Coordinator = WorkerHandle<CoordinatorMethods>;

export interface Outcome<C extends Command> {
  value: Response<C>;
  /** The bytes that the command sent with its response. */
  bytes: Uint8Array<ArrayBuffer>;
  seconds: Seconds;
}

/** Asking again takes the coordinator's time, so while tasks are left it may take only this share. */
const ASKING_SHARE = 0.1;

let lastJob = 0;

export class Job {
  private readonly id = ++lastJob;
  private readonly running = new Map<string, Promise<void>>();
  private readonly workers = new Set<TaskWorker>();
  private readonly stages: Record<string, number> = {};
  private done = 0;
  private total = 0;
  private stopped = false;
  /** Where nothing could run beside a task, the coordinator computes it, and nothing has to be copied. */
  private inPlace = false;

  constructor(
    private readonly coordinator: Coordinator,
    private readonly pool: Pool,
    private readonly control: Control,
  ) {}

  async run<C extends Command>(
    command: C,
    request: Request<C>,
    { memory, interactive }: Resources,
  ): Promise<Outcome<C>> {
    const started = performance.now();
    const stop = () => this.stop();
    this.control.signal?.addEventListener("abort", stop);
    try {
      await this.coordinator.call("call", ["startJob", { job: this.id, memory }]);
      for (;;) {
        this.control.signal?.throwIfAborted();
        // A task that finishes while the question is on its way may still be listed as ready.
        const underWay = new Set(this.running.keys());
        const asked = performance.now();
        const step = await this.coordinator.call("step", [command, request, this.id]);
        if ("value" in step) {
          const seconds = { compute: (performance.now() - started) / 1000, stages: this.stages };
          return { value: step.value as Response<C>, bytes: step.bytes, seconds };
        }
        const { ready, tasksLeft, workers, fitsInPlace } = step.waiting;
        this.total = Math.max(this.total, this.done + tasksLeft - (underWay.size - this.running.size));
        this.pool.shrink(workers);
        const fresh = ready.filter((task) => !underWay.has(task.key));
        const askAgainAt = asked + (performance.now() - asked) / ASKING_SHARE;
        const width = Math.min(workers, this.pool.size, tasksLeft);
        this.inPlace = !interactive && fitsInPlace && width === 1;
        await this.work(fresh, width, askAgainAt, underWay.size > this.running.size);
      }
    } finally {
      this.control.signal?.removeEventListener("abort", stop);
      this.stop();
      this.coordinator.call("call", ["endJob", { job: this.id }]).catch(() => {});
    }
  }

  /** Keeps `width` workers busy with `tasks` until it is time to ask for more. `stale`: one has finished since. */
  private async work(tasks: ReadyTask[], width: number, askAgainAt: number, stale: boolean): Promise<void> {
    do {
      for (const task of tasks.splice(0, Math.max(0, width - this.running.size))) {
        const finished = this.compute(task).then(() => void this.running.delete(task.key));
        // A failed task stays in the map, where the next race finds it.
        finished.catch(() => {});
        this.running.set(task.key, finished);
      }
      if (stale && this.running.size < width) return;
      await Promise.race(this.running.values());
    } while (tasks.length > 0 && performance.now() < askAgainAt);
  }

  private async compute({ key, label }: ReadyTask): Promise<void> {
    if (this.inPlace)
      await this.asStage(label, () => this.coordinator.call("call", ["computeTask", { job: this.id, key }]));
    else await this.send(key, label);
    this.done += 1;
  }

  private async send(key: string, label: string): Promise<void> {
    const attempt = () =>
      this.pool.lend(async (worker) => {
        const message = await this.coordinator.call("pack", [this.id, key]);
        return this.asStage(label, () => {
          this.workers.add(worker);
          return worker.call("runTask", [message], message).finally(() => this.workers.delete(worker));
        });
      });
    const answer = await attempt().catch((error) => {
      if (error instanceof WorkerLost && !this.stopped && this.coordinator.alive) return attempt();
      throw error;
    });
    await this.coordinator.call("call", ["deliverTask", { job: this.id, key }, answer], answer);
  }

  /** Announces and times `work`. */
  private async asStage<T>(label: string, work: () => Promise<T>): Promise<T> {
    if (!this.stopped) this.control.onProgress?.({ stage: label, done: this.done, total: this.total });
    if (this.stopped) throw new WorkerLost("cancelled");
    const started = performance.now();
    const result = await work();
    this.stages[label] = (this.stages[label] ?? 0) + (performance.now() - started) / 1000;
    return result;
  }

  private stop(): void {
    this.stopped = true;
    for (const worker of this.workers) worker.end("cancelled");
  }
}
