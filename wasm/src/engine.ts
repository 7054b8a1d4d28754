import type { Control, MemoryUse, Resources } from "./control.ts";
import type { Command, Given, Request, Response } from "./core.ts";
import { MircauseError } from "./errors.ts";
import type { About, OptionInfo, SheetPreview, StudyOptions } from "./generated/api.ts";
import type { Project } from "./project.ts";
import type { InputFile } from "./read/input-file.ts";
import { Study } from "./study.ts";
import type { Platform } from "./workers/handle.ts";
import { Team } from "./workers/team.ts";

export type EngineOptions = Partial<Resources>;

export type OptionGroup = "prediction" | "evaluation" | "drugs";
export type LessonCommand = Extract<Command, `lesson${string}`>;

const DESCRIBERS = {
  prediction: "describePrediction",
  evaluation: "describeEvaluation",
  drugs: "describeDrugs",
} as const;

/** The workers, and the door to everything else. One engine serves any number of studies. */
export class Engine {
  private readonly team: Team;
  private lastStudy = 0;

  /** @internal */
  constructor(platform: Platform, options: EngineOptions) {
    const { workers = Math.min(platform.cores, 8), memory = platform.memory, interactive = true, ...unknown } = options;
    for (const name of Object.keys(unknown)) {
      throw new MircauseError(
        "option",
        `There is no option "${name}". The options here are workers, memory, interactive.`,
      );
    }
    if (!Number.isInteger(workers) || workers < 1 || workers > 64) {
      throw new MircauseError("option", `"workers" must be a whole number from 1 to 64, not ${workers}.`);
    }
    this.team = new Team(platform, { workers, memory, interactive });
  }

  /** Reads files and joins them by name. A file without a role is recognised by its content. */
  async open(files: InputFile[], options: Given<StudyOptions> = {}, control: Control = {}): Promise<Study> {
    const inputs = {
      id: ++this.lastStudy,
      files: files.map((file) => ({ ...file })),
      options: structuredClone(options),
    };
    const report = await this.team.open(inputs, control);
    return new Study(this.team, inputs, report, (await this.team.run(inputs, "contents", {}, {})).value);
  }

  /** What each sheet of a file looks like and seems to be. */
  preview(file: InputFile): Promise<SheetPreview[]> {
    return this.team.ask((coordinator) => coordinator.call("preview", [file]));
  }

  /** Every option of a group, with its default, its range and an explanation. */
  describe(group: OptionGroup): Promise<OptionInfo[]> {
    return this.call(DESCRIBERS[group], {});
  }

  /** The version and the limits on inputs. */
  about(): Promise<About> {
    return this.call("about", {});
  }

  /** One step of a method on data small enough to see, as the page's lesson shows them. */
  lesson<C extends LessonCommand>(step: C, request: Request<C>): Promise<Response<C>> {
    return this.call(step, request);
  }

  /** Inputs, name choices and settings as one file. */
  saveProject(project: Project): Promise<Uint8Array<ArrayBuffer>> {
    return this.team.ask((coordinator) => coordinator.call("saveProject", [project]));
  }

  openProject(file: { name: string; data: Uint8Array }): Promise<Project> {
    return this.team.ask((coordinator) => coordinator.call("openProject", [file]));
  }

  memoryUse(): Promise<MemoryUse> {
    return this.team.memoryUse();
  }

  /** Ends the workers. In Node, idle workers do not keep a program alive, so this is optional. */
  close(): void {
    this.team.close();
  }

  private call<C extends Command>(command: C, request: Request<C>): Promise<Response<C>> {
    return this.team.ask((coordinator) => coordinator.call("call", [command, request])) as Promise<Response<C>>;
  }
}
