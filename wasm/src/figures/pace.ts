const SLICE_MILLISECONDS = 20;

/** For long loops: awaiting what this returns lets a page answer its user, once the loop has run for a slice. */
export function pacer(): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started < SLICE_MILLISECONDS) return;
    await new Promise((resume) => setTimeout(resume));
    started = performance.now();
  };
}
