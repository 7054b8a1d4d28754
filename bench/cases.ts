/** The studies that the benchmarks run on, as files on disk. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { teachingStudy } from "../datasets/teaching.ts";
import { root } from "../scripts/shell.ts";
import { drug, hmdd, large, paper, type StudyFiles } from "./studies.ts";

export interface Case {
  name: string;
  folder: string;
  files: StudyFiles;
}

export const dataFolder = process.env.MIRCAUSE_DATA && resolve(process.env.MIRCAUSE_DATA);
export const scratch = join(root, "build/bench");
export const command = join(root, "dist/package/cli.js");

function generated(name: string, size?: Parameters<typeof teachingStudy>[0]): Case {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  const files = teachingStudy(size);
  for (const file of files) writeFileSync(join(folder, file.name), file.data);
  return { name, folder, files: files.map((file) => [file.role, file.name]) };
}

/** Those called `names`, or all. The real ones need MIRCAUSE_DATA. */
export function cases(names: string[]): Case[] {
  const withGold: StudyFiles = [...drug, ["known", "drug/known_drug_disease.tsv"]];
  const real = Object.entries({ paper, hmdd, drug: withGold, large });
  const makers: [string, () => Case][] = [
    ["teaching", () => generated("teaching")],
    ...(dataFolder
      ? real.map(([name, files]): [string, () => Case] => [name, () => ({ name, folder: dataFolder, files })])
      : []),
    ["generated-535", () => generated("generated-535", { mirnas: 535, diseases: 302, drugs: 0 })],
    ["generated-2700", () => generated("generated-2700", { mirnas: 2700, diseases: 2400, drugs: 0 })],
  ];
  return makers.filter(([name]) => names.length === 0 || names.includes(name)).map(([, make]) => make());
}

export const hasDrugs = ({ files }: Case) => files.some(([flag]) => flag === "drug-mirna");
