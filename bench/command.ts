/** Each feature as a user runs it: one cold process, from its start to its exit. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Case, command, hasDrugs, scratch } from "./cases.ts";
import { median, megabytes, printTable } from "./report.ts";
import { flagsOf } from "./studies.ts";

export interface CommandReport {
  wall: number;
  seconds: { read: number; compute?: number; write: number };
  memory: { peakResident: number };
  pairs?: { mirna: string; disease: string }[];
}

export function runCommand(args: string[], workers = 1): CommandReport {
  const started = performance.now();
  const all = [command, ...args, "--workers", String(workers), "--json"];
  const output = execFileSync(process.execPath, all, { stdio: "pipe", maxBuffer: 2 ** 30 });
  return { wall: (performance.now() - started) / 1000, ...JSON.parse(output.toString()) };
}

const MODELS = ["dni-mdcap", "learned"];

export const out = ["--out", join(scratch, "out.tsv")];

export function benchCommand(study: Case, slow: boolean): void {
  const inputs = flagsOf(study.files, study.folder);
  const drugFlags = /^(drug|known)/;
  const mirnaInputs = flagsOf(
    study.files.filter(([flag]) => !drugFlags.test(flag)),
    study.folder,
  );
  const project = join(scratch, "saved.mircause");
  const rows: [string, CommandReport][] = [];
  const measure = (name: string, args: string[]) => {
    const report = runCommand(args);
    rows.push([name, report]);
    return report;
  };
  measure("check", ["check", ...inputs]);
  measure("similarity diseases", ["similarity", "diseases", ...mirnaInputs, ...out]);
  for (const model of MODELS)
    measure(`predict ${model}, all pairs to a file`, ["predict", "--model", model, ...mirnaInputs, ...out]);
  const [best] =
    measure("predict mdcap, saving a project", [
      "predict",
      "--model",
      "mdcap",
      ...mirnaInputs,
      "--save-project",
      project,
    ]).pairs ?? [];
  measure("explain, from that project", [
    "explain",
    best?.mirna ?? "",
    best?.disease ?? "",
    "--project",
    project,
    "--model",
    "learned",
  ]);
  if (hasDrugs(study)) measure("drugs, all pairs to a file", ["drugs", ...inputs, ...out]);
  for (const model of slow ? MODELS : []) measure(`ten-fold ${model}`, ["evaluate", "--model", model, ...mirnaInputs]);
  const cells = rows.map(([name, { wall, seconds, memory }]) => [
    name,
    wall,
    seconds.read,
    seconds.compute,
    seconds.write,
    megabytes(memory.peakResident),
  ]);
  printTable(`Command: ${study.name}`, ["Feature", "Wall (s)", "Read", "Compute", "Write", "Peak MB"], cells);
}

/** Ten-fold evaluation with one worker and with two, in turn. */
export function benchWorkers(study: Case, repeats: number): void {
  const rows = MODELS.map((model) => {
    const time = (workers: number) =>
      runCommand(["evaluate", "--model", model, ...flagsOf(study.files, study.folder)], workers).seconds.compute ??
      Number.NaN;
    const runs = Array.from({ length: repeats }, () => ({ one: time(1), two: time(2) }));
    const [one, two] = [median(runs.map((run) => run.one)), median(runs.map((run) => run.two))];
    return [model, one, two, one / two];
  });
  printTable(
    `Ten folds of ${study.name} (medians of ${repeats})`,
    ["Model", "One worker (s)", "Two (s)", "Times faster"],
    rows,
  );
}
