import { computed, signal } from "@preact/signals";

const isSettings = (value: unknown) => Object.getPrototypeOf(value ?? 0) === Object.prototype;

/** Settings are the same if they say the same; anything else, only if it is the same object. */
const same = (a: unknown, b: unknown) => a === b || (isSettings(a) && JSON.stringify(a) === JSON.stringify(b));

export const sameInputs = (a: unknown[], b: unknown[]) => a.every((input, index) => same(input, b[index]));

/** A computed value that can be read only while the inputs that it came from are unchanged. */
export class Result<T> {
  private readonly held = signal<{ inputs: unknown[]; value: T } | undefined>(undefined);
  private readonly current = computed(() => {
    const held = this.held.value;
    return held && sameInputs(held.inputs, this.inputs()) ? held.value : undefined;
  });

  /** `inputs` reads the signals that the value depends on. */
  constructor(private readonly inputs: () => unknown[]) {}

  get value(): T | undefined {
    return this.current.value;
  }

  /** There has been a value, and its inputs have changed since. */
  get outdated(): boolean {
    return this.held.value !== undefined && this.value === undefined;
  }

  /** Holds what `work` gives as the result of the inputs as they are now, even if they change meanwhile. */
  async compute(work: () => Promise<T>): Promise<T> {
    const inputs = this.inputs();
    const value = await work();
    this.held.value = { inputs, value };
    return value;
  }

  set(value: T | undefined): void {
    this.held.value = value === undefined ? undefined : { inputs: this.inputs(), value };
  }
}
