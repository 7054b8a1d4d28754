/** The worker that holds the studies and the results. It reads files, and plans what the pool computes. */
import type { Command, Core, Given, Request } from "../core.ts";
import type { StudyOptions } from "../generated/api.ts";
import { type Project, readProject, writeProject } from "../project.ts";
import type { InputFile } from "../read/input-file.ts";
import { Reader } from "../read/reader.ts";
import { writeWorkbook } from "../workbook.ts";
import { handOver, serve } from "./serve.ts";

function methods(core: Core) {
  const reader = new Reader(core);
  const { version, limits } = core.call("about", {});
  return {
    call: (command: Command, request: unknown, bytes?: Uint8Array): unknown =>
      core.call(command, request as Request<Command>, bytes),
    step(command: Command, request: unknown, job: number) {
      const step = core.step(command, request as Request<Command>, job);
      if ("waiting" in step) return step;
      const bytes = core.output();
      return handOver({ value: step.value as unknown, bytes }, bytes);
    },
    pack(job: number, key: string): Uint8Array {
      core.call("packTask", { job, key });
      const message = core.output();
      return handOver(message, message);
    },
    preview: (file: InputFile) => reader.preview(file),
    open: (study: number, files: InputFile[], options: Given<StudyOptions>) => reader.open(study, files, options),
    workbook: writeWorkbook,
    saveProject: (project: Project) => writeProject(project, version, limits),
    openProject: (file: { name: string; data: Uint8Array }) => readProject(file, limits),
  };
}

export type CoordinatorMethods = ReturnType<typeof methods>;

serve(methods);
