/** The one long piece of work that the page is doing, as the task bar shows it. */
import { signal } from "@preact/signals";
import type { Control, Progress } from "mircause";

export interface Task {
  title: string;
  progress?: Progress;
}

export const task = signal<Task | undefined>(undefined);

/** Why the last task failed, until the next one starts or the user dismisses it. */
export const failure = signal<string | undefined>(undefined);

let running: AbortController | undefined;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function cancelTask(): void {
  running?.abort();
  running = undefined;
  task.value = undefined;
}

/** Shows `work` with its progress and a Cancel button, in place of any other. Undefined if it fails or is cancelled. */
export async function runTask<T>(title: string, work: (control: Control) => Promise<T>): Promise<T | undefined> {
  running?.abort();
  const own = new AbortController();
  running = own;
  failure.value = undefined;
  task.value = { title };
  const onProgress = (progress: Progress) => {
    if (running === own) task.value = { title, progress };
  };
  try {
    const value = await work({ signal: own.signal, onProgress });
    return running === own ? value : undefined;
  } catch (error) {
    if (running === own) failure.value = messageOf(error);
    return undefined;
  } finally {
    if (running === own) {
      running = undefined;
      task.value = undefined;
    }
  }
}
