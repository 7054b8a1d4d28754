/** One instance of the C++ core, in this thread. The one place where its faults become JavaScript errors. */
import { MircauseError } from "./errors.ts";
import type { Commands, Fault, JobProgress } from "./generated/api.ts";
import createModule, { type Engine, type MainModule } from "./generated/module.js";

/** T with any field left out, at any depth. What is left out keeps the core's default. */
export type Given<T> = T extends (infer Item)[]
  ? Given<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Given<T[Field]> }
    : T;

export type Command = keyof Commands;
export type Request<C extends Command> = Given<Commands[C]["request"]>;
export type Response<C extends Command> = Commands[C]["response"];
export type Step<C extends Command> = { value: Response<C> } | { waiting: JobProgress };

export class Core {
  private readonly engine: Engine;

  private constructor(private readonly module: MainModule) {
    this.engine = new module.Engine();
  }

  static async create(compiled: WebAssembly.Module): Promise<Core> {
    const instance = (imports: WebAssembly.Imports) => WebAssembly.instantiate(compiled, imports);
    const module = await new Promise<MainModule>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) =>
        instance(imports).then(use, reject);
      createModule({ instantiateWasm, locateFile: (name: string) => name }).then(resolve, reject);
    });
    return new Core(module);
  }

  /** Runs a command to its end. `bytes` are copied in as the command's input. */
  call<C extends Command>(command: C, request: Request<C>, bytes?: Uint8Array): Response<C> {
    if (bytes) {
      const room = this.engine.input(bytes.length);
      if (room.length < bytes.length) throw new MircauseError("limit", "There is not enough memory for this input.");
      room.set(bytes);
    }
    return (this.step(command, request, 0) as { value: Response<C> }).value;
  }

  /** One attempt at a command whose tasks go to other workers: see Engine::call. */
  step<C extends Command>(command: C, request: Request<C>, job: number): Step<C> {
    const answer: Step<C> | { error: Fault } = JSON.parse(this.engine.run(command, JSON.stringify(request), job));
    if ("error" in answer) throw new MircauseError(answer.error.code, answer.error.message);
    return answer;
  }

  /** A copy of the bytes that the last command sent with its response. */
  output(): Uint8Array<ArrayBuffer> {
    return this.engine.output().slice();
  }

  /** The size of this instance's memory, which never shrinks, and so is also its peak. */
  heapBytes(): number {
    return this.module.heapBytes();
  }
}
