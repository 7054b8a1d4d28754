const SLICE_MILLISECONDS = 15;

export type Pause = () => Promise<void>;

/** For long loops: awaiting what this returns lets a page answer its user, once the loop has run for a slice. */
export function pacer(): Pause {
  let started = performance.now();
  return async () => {
    if (performance.now() - started < SLICE_MILLISECONDS) return;
    await new Promise((resume) => setTimeout(resume));
    started = performance.now();
  };
}
