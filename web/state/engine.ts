import { computed, signal } from "@preact/signals";
import { createEngine } from "mircause";

const current = signal(createEngine());

/** The workers. It is replaced when the user changes their number, and open studies are then read again. */
export const engine = computed(() => current.value);

/** Undefined leaves the number to the engine. */
export const workers = signal<number | undefined>(undefined);

export function setWorkers(count: number | undefined): void {
  const old = current.value;
  current.value = createEngine({ workers: count });
  workers.value = count;
  old.close();
}
