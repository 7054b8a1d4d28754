import { computed, signal } from "@preact/signals";
import { createEngine, type Engine } from "mircause";

/** Undefined leaves the number to the engine. */
export const workers = signal<number | undefined>(undefined);

let last: Engine | undefined;

/** The workers, started when first needed. Another number of them replaces it, and the study is then read again. */
export const engine = computed(() => {
  last?.close();
  last = createEngine({ workers: workers.value });
  return last;
});
