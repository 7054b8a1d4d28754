/** How calls are steered and measured. */

export interface Progress {
  /** What has just started, such as "Smoothing over targets". */
  stage: string;
  done: number;
  /** The steps known so far. Tuning adds more as it goes. */
  total: number;
}

/** How a long call is watched and cancelled. */
export interface Control {
  /** Aborting it stops the work at once, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Seconds {
  /** Wall time from inputs parsed to results ready. */
  compute: number;
  /** Time in workers by stage. What came from the cache is not listed. */
  stages: Record<string, number>;
}

export interface Resources {
  /** The most workers that compute at once. By default one per core, up to 8. Results do not depend on it. */
  workers: number;
  /** Bytes that a run may use. Fewer workers are started if they would not fit. By default, most of the machine's. */
  memory: number;
  /** True by default. False saves some copying, but queries may then wait for a stage, and so may a cancel's effect. */
  interactive: boolean;
}

export interface MemoryUse {
  /** The size of each WebAssembly memory in bytes, which is also its peak. */
  coordinator: number;
  workers: number[];
}
