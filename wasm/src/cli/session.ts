/** What every command does around its own work: read the inputs, open the study, and print the report. */
import { join, resolve } from "node:path";
import { Command } from "commander";
import {
  type Control,
  createEngine,
  type Engine,
  type Given,
  MircauseError,
  type Options,
  type Project,
  type Study,
} from "../node.ts";
import { inputWarnings } from "./input-report.ts";
import {
  addInputFlags,
  type FileFlags,
  type Flags,
  filesOf,
  type NamedFile,
  readBytes,
  STUDY_FILES,
  studyOptionsOf,
} from "./inputs.ts";
import { type Content, checkWritable, makeFolder, writeOutput } from "./output.ts";
import { modelOptionsOf, number } from "./settings.ts";
import { printable, progressPrinter } from "./text.ts";

/** What a command hands back. */
export interface Result {
  /** For --json. */
  report: object & { seconds?: object; notes?: string[] };
  /** For people, on standard output. */
  text?: string;
}

export class Session {
  readonly control: Control;
  /** What --project gave, with what the flags add. A command puts its settings here, for --save-project. */
  project: Project = { files: [] };
  private readonly progress = progressPrinter();
  private readonly files: NamedFile[];
  private readonly seconds = { read: 0, write: 0 };
  private study?: Study;

  constructor(
    readonly engine: Engine,
    readonly flags: Flags,
    fileFlags: FileFlags,
  ) {
    this.control = { onProgress: this.progress.show };
    this.files = filesOf(flags, fileFlags);
  }

  /** Reads the inputs. `referenceNames`: where nothing else gives names, take those of the reference files. */
  async open({ referenceNames = false } = {}): Promise<Study> {
    const started = performance.now();
    const { fileBytes, projectBytes } = (await this.engine.about()).limits;
    const saved = this.flags.project as string | undefined;
    if (saved) this.project = await this.engine.openProject({ name: saved, data: readBytes(saved, projectBytes) });
    const files = [
      ...this.project.files,
      ...this.files.map(({ path, ...file }) => ({ ...file, data: readBytes(path, fileBytes) })),
    ];
    if (files.length === 0)
      throw new MircauseError("option", "Give some input files. --help lists the flags for them.");
    this.project = { ...this.project, files, study: studyOptionsOf(this.flags, this.project.study) };
    this.study = await this.engine.open(files, { ...this.project.study, ...(referenceNames && { referenceNames }) });
    this.seconds.read = (performance.now() - started) / 1000;
    return this.study;
  }

  /** The project's prediction options, with those of addModelFlags(). */
  async options(): Promise<Given<Options>> {
    this.project.options = modelOptionsOf(
      this.flags,
      this.project.options ?? {},
      await this.engine.describe("prediction"),
    );
    return this.project.options;
  }

  /** The name that the study knows a file by. */
  nameOf(path: string): string {
    return this.files.find((file) => resolve(file.path) === resolve(path))?.name ?? path;
  }

  checkWritable(path: string): void {
    const project = this.flags.project && path !== this.flags.saveProject ? [this.flags.project as string] : [];
    checkWritable(path, [...this.files.map((file) => file.path), ...project]);
  }

  async write(path: string, content: Content): Promise<void> {
    const started = performance.now();
    await writeOutput(path, content);
    this.seconds.write += (performance.now() - started) / 1000;
  }

  /** Writes `files` by name into a folder, which it makes if need be. */
  async writeFolder(folder: string, files: Record<string, Content>): Promise<void> {
    makeFolder(folder);
    for (const name of Object.keys(files)) this.checkWritable(join(folder, name));
    for (const [name, content] of Object.entries(files)) await this.write(join(folder, name), content);
  }

  async run(work: (session: Session) => Promise<Result>, isCheck: boolean): Promise<void> {
    const saveTo = this.flags.saveProject as string | undefined;
    if (saveTo) this.checkWritable(saveTo);
    const { report, text } = await work(this).finally(this.progress.clear);
    if (saveTo) await this.write(saveTo, await this.engine.saveProject(this.project));
    const inputs = isCheck ? undefined : this.study?.report;
    for (const note of inputs ? [...inputWarnings(inputs), ...(report.notes ?? [])] : [])
      console.error(printable(note));
    if (!this.flags.json) return text ? console.log(printable(text)) : undefined;
    const { version } = await this.engine.about();
    const memory = { ...(await this.engine.memoryUse()), peakResident: process.resourceUsage().maxRSS * 1024 };
    console.log(
      JSON.stringify({ version, ...report, inputs, seconds: { ...this.seconds, ...report.seconds }, memory }, null, 1),
    );
  }
}

export interface StudyCommand {
  name: string;
  summary: string;
  /** File flags beside those that every study has. */
  files?: FileFlags;
  /** Adds the command's own arguments and flags. */
  flags?(command: Command): void;
  run(session: Session, parameters: string[]): Promise<Result>;
}

export function studyCommand({ name, summary, files, flags, run }: StudyCommand): Command {
  const command = new Command(name).description(summary);
  const fileFlags = { ...files, ...STUDY_FILES };
  flags?.(command);
  addInputFlags(command, fileFlags);
  return command
    .optionsGroup("Run:")
    .option("--seed <number>", "the seed of all that is random (default 1)", number)
    .option("--workers <number>", "how many workers compute at once; results do not depend on it", number)
    .option("--memory <megabytes>", "the most memory that a run may plan to use", number)
    .option("--json", "print the run report as JSON")
    .action(async () => {
      const { workers, memory } = command.opts<{ workers?: number; memory?: number }>();
      const engine = createEngine({
        workers,
        interactive: false,
        memory: memory === undefined ? undefined : memory * 2 ** 20,
      });
      try {
        await new Session(engine, command.opts(), fileFlags).run(
          (session) => run(session, command.args),
          name === "check",
        );
      } finally {
        engine.close();
      }
    });
}
