/** From the command's input flags to the files and options of a study. */
import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { type Command, Option } from "commander";
import { type Given, type InputFile, MircauseError, type Role, type StudyOptions } from "../node.ts";

export type Flags = Record<string, unknown>;

/** A flag that names files: the role that it gives them, and its help. */
export type FileFlags = Record<string, [role: Role, help: string]>;

export const STUDY_FILES: FileFlags = {
  associations: ["associations", "miRNA-disease pairs: your own list, or HMDD"],
  mirnas: ["mirnas", "more miRNAs to score, one per line"],
  diseases: ["diseases", "more diseases to score, one per line"],
  similarity: ["similarity", "a miRNA similarity, to threshold and impute"],
  network: ["network", "a miRNA network, used as it is"],
  "disease-similarity": ["disease-similarity", "a disease similarity"],
  mesh: ["mesh", "MeSH, as an mtrees file or descriptor XML"],
  ontology: ["ontology", "a disease ontology in OBO"],
  synonyms: ["synonyms", "other names of diseases"],
  hairpins: ["hairpins", "precursor sequences in FASTA"],
  matures: ["matures", "mature sequences in FASTA"],
  loci: ["loci", "miRBase's GFF3"],
  aliases: ["aliases", "miRBase's aliases.txt"],
  targets: ["targets", "target genes"],
  tfs: ["tfs", "transcription factors"],
  expression: ["expression", "a miRNA x sample table"],
  pathways: ["pathways", "a miRNA x pathway table of p-values"],
  "gene-sets": ["gene-sets", "pathways as GMT, to test the targets against"],
};

const takesView = (flag: string) => flag === "similarity" || flag === "network";
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
const valuesOf = (flags: Flags, flag: string) => (flags[new Option(`--${flag}`).attributeName()] ?? []) as string[];

export function addInputFlags(command: Command, fileFlags: FileFlags): void {
  command.optionsGroup("Files (each flag may be repeated):");
  for (const [flag, [, help]] of Object.entries(fileFlags)) {
    command.option(`--${flag} <${takesView(flag) ? "view=file" : "file"}>`, help, repeated);
  }
  command
    .option("--files <files...>", "any of these, recognised by their content", repeated)
    .option("--row-names <file=names>", "names for the rows of a file that has none", repeated)
    .option("--column-names <file=names>", "names for its columns", repeated)
    .option("--sheet <file=sheet>", "the one sheet of a workbook, or file of an archive, to read", repeated)
    .option("--project <file>", "start from a saved project; other flags add to it")
    .option("--save-project <file>", "save the inputs and settings as a project")
    .optionsGroup("Names:")
    .option("--keep-names", "miRNA names stay as typed, for studies of mature forms")
    .option("--merge-loci", "the loci of a miRNA become one name")
    .option("--any-association", "take every association as causal")
    .option("--species <prefix>", "such as mmu; by default, the one that most names have")
    .option("--rename-mirna <typed=name>", "use another name; an empty one leaves the rows out", repeated)
    .option("--rename-disease <typed=name>", "the same for a disease", repeated)
    .option("--rename-drug <typed=name>", "the same for a drug", repeated);
}

/** Splits LEFT=RIGHT at the first equals sign. */
export function sides(flag: string, value: string): [string, string] {
  const at = value.indexOf("=");
  if (at < 1) throw new MircauseError("option", `--${flag} needs two parts joined by "=", not "${value}".`);
  return [value.slice(0, at), value.slice(at + 1)];
}

/** The system's own words for a failed file operation, such as "no such file or directory". */
export const reasonOf = (error: unknown) =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? (error as Error).message;

export function readBytes(path: string, mostBytes = Number.POSITIVE_INFINITY): Uint8Array {
  try {
    if (statSync(path).size <= mostBytes) return readFileSync(path);
  } catch (error) {
    throw new MircauseError("input", `${path}: ${reasonOf(error)}.`);
  }
  throw new MircauseError("limit", `${path} is larger than the limit of ${mostBytes / 2 ** 20} MB.`);
}

export type NamedFile = Omit<InputFile, "data"> & { path: string };

/** The files that the flags name. Each is known by its base name, or by its path where two share that. */
export function filesOf(flags: Flags, fileFlags: FileFlags): NamedFile[] {
  const files: NamedFile[] = valuesOf(flags, "files").map((path) => ({ path, name: path }));
  for (const [flag, [role]] of Object.entries(fileFlags)) {
    for (const value of valuesOf(flags, flag)) {
      const [view, path] = takesView(flag) ? sides(flag, value) : [undefined, value];
      files.push({ path, name: path, role, view });
    }
  }
  const at = (path: string) => files.filter((file) => resolve(file.path) === resolve(path));
  const settings = (flag: string) => valuesOf(flags, flag).map((value) => sides(flag, value));
  for (const [, path] of [...settings("row-names"), ...settings("column-names")]) {
    if (!at(path).some((file) => file.role === "names")) files.push({ path, name: path, role: "names" });
  }
  for (const file of files) {
    const clash = files.some((other) => basename(other.path) === basename(file.path) && !at(file.path).includes(other));
    if (!clash) file.name = basename(file.path);
  }
  for (const [flag, field] of [
    ["row-names", "rowNames"],
    ["column-names", "columnNames"],
    ["sheet", "sheet"],
  ] as const) {
    for (const [path, value] of settings(flag)) {
      const meant = at(path).length > 0 ? at(path) : files.filter((file) => file.name === path);
      if (meant.length === 0) throw new MircauseError("option", `--${flag}: ${path} is not among the input files.`);
      for (const file of meant) file[field] = field === "sheet" ? value : at(value).at(-1)?.name;
    }
  }
  return files;
}

/** `saved` with what the flags change. */
export function studyOptionsOf(flags: Flags, saved: Given<StudyOptions> = {}): Given<StudyOptions> {
  const choices = { ...saved.choices };
  for (const entity of ["mirna", "disease", "drug"] as const) {
    const renamed = valuesOf(flags, `rename-${entity}`).map((value) => sides(`rename-${entity}`, value));
    choices[`${entity}s`] = { ...choices[`${entity}s`], ...Object.fromEntries(renamed) };
  }
  const set = ["keepNames", "mergeLoci", "anyAssociation", "species"].filter((name) => name in flags);
  return { ...saved, ...Object.fromEntries(set.map((name) => [name, flags[name]])), choices };
}
