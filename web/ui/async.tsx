import type { Control, Progress } from "mircause";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../state/task.ts";
import { Notice } from "./layout.tsx";

export interface Async<T> {
  /** While `pending`, this is still the answer to the last question. */
  value?: T;
  error?: string;
  pending: boolean;
  progress?: Progress;
}

/** Runs `work` whenever `inputs` change, and aborts it when they change again or the component goes. */
export function useAsync<T>(work: (control: Control) => Promise<T>, inputs: unknown[]): Async<T> {
  const question = useMemo(() => ({}), inputs);
  const [state, setState] = useState<Omit<Async<T>, "pending"> & { answered?: object }>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const update: typeof setState = (next) => (signal.aborted ? undefined : setState(next));
    work({ signal, onProgress: (progress) => update((last) => ({ ...last, progress })) }).then(
      (value) => update({ value, answered: question }),
      (error) => update({ error: messageOf(error), answered: question }),
    );
    return () => controller.abort();
  }, [question]);
  const pending = state.answered !== question;
  return { value: state.value, error: pending ? undefined : state.error, pending, progress: state.progress };
}

/** The value once it is there, dimmed while the next is on its way; or what is being waited for; or the error. */
export function Await<T>({ state, children }: { state: Async<T>; children: (value: T) => ComponentChildren }) {
  const { value, error, pending, progress } = state;
  if (error) return <Notice tone="error">{error}</Notice>;
  return (
    <div class="await stack" aria-busy={pending}>
      {pending && (progress || value === undefined) && <p class="waiting">{progress?.stage ?? "Working"}…</p>}
      {value !== undefined && children(value)}
    </div>
  );
}
