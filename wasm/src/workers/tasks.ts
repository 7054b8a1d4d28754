/** A worker of the pool. It keeps nothing between tasks, so it can be ended at any time. */
import type { Core } from "../core.ts";
import { handOver, serve } from "./serve.ts";

const methods = (core: Core) => ({
  runTask(message: Uint8Array): Uint8Array {
    core.call("runTask", {}, message);
    const answer = core.output();
    return handOver(answer, answer);
  },
});

export type TaskMethods = ReturnType<typeof methods>;

serve(methods);
