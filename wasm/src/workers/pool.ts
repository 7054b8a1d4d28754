/** Lends out task workers, first come first served. They are started when first needed, and replaced when lost. */
import type { WorkerHandle } from "./handle.ts";
import type { TaskMethods } from "./tasks.ts";

export type TaskWorker = WorkerHandle<TaskMethods>;

export class Pool {
  private readonly idle: TaskWorker[] = [];
  private readonly lent = new Set<TaskWorker>();
  private readonly queue: ((worker: TaskWorker) => void)[] = [];

  constructor(
    readonly size: number,
    private readonly spawn: () => TaskWorker,
  ) {}

  get workers(): TaskWorker[] {
    return [...this.idle, ...this.lent].filter((worker) => worker.alive);
  }

  /** Starts workers ahead of their first task. */
  warm(count: number): void {
    while (this.idle.length + this.lent.size < Math.min(count, this.size)) this.idle.push(this.spawn());
  }

  /** Ends idle workers beyond `count`: a worker's memory never shrinks. */
  shrink(count: number): void {
    for (const worker of this.idle.splice(Math.max(0, count - this.lent.size))) worker.end("not needed");
  }

  async lend<T>(use: (worker: TaskWorker) => Promise<T>): Promise<T> {
    const worker = await new Promise<TaskWorker>((resolve) => {
      this.queue.push(resolve);
      this.serveQueue();
    });
    try {
      return await use(worker);
    } finally {
      this.lent.delete(worker);
      if (worker.alive) this.idle.push(worker);
      this.serveQueue();
    }
  }

  private serveQueue(): void {
    if (this.queue.length === 0 || this.lent.size >= this.size) return;
    const rested = this.idle.pop();
    const worker = rested?.alive ? rested : this.spawn();
    this.lent.add(worker);
    this.queue.shift()?.(worker);
  }
}
