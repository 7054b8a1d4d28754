/** Measurements taken inside the page. The code is text, because it runs there and not here. */
import type { Locator, Page } from "playwright-core";

/** Keeps a list of the page's live workers. It must run before the page's own script. */
export const TRACK_WORKERS = `
  const live = (window.liveWorkers = new Set());
  window.Worker = class extends Worker {
    constructor(...parameters) { super(...parameters); live.add(this); }
    terminate() { live.delete(this); super.terminate(); }
  };`;

/** The size of each live worker's WebAssembly memory, asked for in comlink's own words. */
export const workerHeaps = (page: Page) =>
  page.evaluate<number[]>(`Promise.all([...liveWorkers].map((worker) => new Promise((resolve) => {
    const id = "probe" + Math.random();
    worker.addEventListener("message", function hear({ data }) {
      if (data.id === id) worker.removeEventListener("message", hear), resolve(data.value);
    });
    worker.postMessage({ id, type: "APPLY", path: ["heapBytes"], argumentList: [] });
  })))`);

/** The main thread's JavaScript heap after a collection, in bytes. */
export async function mainHeap(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize;
}

/** Seconds from the input or click that `act` causes to the last change of `watched` before the page is idle. */
export async function responseTime(watched: Locator, act: () => Promise<unknown>): Promise<number> {
  const page = watched.page();
  await watched.evaluate((element) => Object.assign(window, { watched: element }) && undefined);
  await page.evaluate(`window.timing = {};
    for (const type of ["input", "click"]) addEventListener(type, (event) => (timing.start ??= event.timeStamp), { capture: true, once: true });
    window.observer?.disconnect();
    window.observer = new MutationObserver(() => (timing.end = performance.now()));
    observer.observe(watched, { subtree: true, childList: true, characterData: true })`);
  await act();
  await page.waitForFunction(() => !document.querySelector(".task, [aria-busy=true]"));
  await page.waitForTimeout(300);
  return page.evaluate<number>("(timing.end - timing.start) / 1000");
}
