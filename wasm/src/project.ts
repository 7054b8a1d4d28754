/**
 * The project file: a zip archive of the inputs as they were given, project.json with the settings, and SHA256SUMS.
 * docs/projects.md describes the format.
 */
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import type { Given } from "./core.ts";
import type { DrugSettings } from "./drugs.ts";
import { MircauseError } from "./errors.ts";
import type { EvaluationOptions, Limits, Options, StudyOptions } from "./generated/api.ts";
import type { InputFile } from "./read/input-file.ts";

/** All that is needed to get the same numbers again. */
export interface Project {
  files: InputFile[];
  /** How names are read, with the user's choices. */
  study?: Given<StudyOptions>;
  options?: Given<Options>;
  evaluation?: Given<EvaluationOptions>;
  drugs?: DrugSettings;
}

const FORMAT = 1;
const SETTINGS = "project.json";
const SUMS = "SHA256SUMS";

type StoredFile = Omit<InputFile, "data"> & { member: string; pasted: boolean };
type Settings = Omit<Project, "files"> & { format: number; savedBy: string; files: StoredFile[] };

async function checksums(members: Record<string, Uint8Array>): Promise<string> {
  let lines = "";
  for (const name of Object.keys(members).sort()) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", members[name] as Uint8Array<ArrayBuffer>));
    lines += `${Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")}  ${name}\n`;
  }
  return lines;
}

const tooLarge = (name: string, limits: Limits) =>
  new MircauseError("limit", `${name} holds more than the limit of ${limits.projectBytes / 2 ** 20} MB of inputs.`);

export async function writeProject(
  { files, ...rest }: Project,
  version: string,
  limits: Limits,
): Promise<Uint8Array<ArrayBuffer>> {
  const members: Record<string, Uint8Array> = {};
  const stored = files.map(({ data, ...file }, index): StoredFile => {
    const member = `inputs/${index + 1}-${file.name.replace(/[^\w.-]+/g, "_").slice(-100)}`;
    members[member] = typeof data === "string" ? strToU8(data) : data;
    return { ...file, member, pasted: typeof data === "string" };
  });
  const settings: Settings = { format: FORMAT, savedBy: `mircause ${version}`, ...rest, files: stored };
  members[SETTINGS] = strToU8(JSON.stringify(settings, null, 1));
  members[SUMS] = strToU8(await checksums(members));
  // What cannot be opened again must not be saved.
  if (Object.values(members).reduce((sum, bytes) => sum + bytes.length, 0) > limits.projectBytes)
    throw tooLarge("The project", limits);
  return zipSync(members as Zippable, { level: 1, mtime: "2000-01-01T00:00" }) as Uint8Array<ArrayBuffer>;
}

export async function readProject(
  { name, data }: { name: string; data: Uint8Array },
  limits: Limits,
): Promise<Project> {
  const refuse = (problem: string) => new MircauseError("input", `${name} ${problem}`);
  let members: Record<string, Uint8Array>;
  try {
    let room = limits.projectBytes;
    // fflate never unpacks more than the size that a member declares.
    members = unzipSync(data, {
      filter({ originalSize }) {
        room -= originalSize;
        if (room < 0) throw tooLarge(name, limits);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof MircauseError ? error : refuse("is damaged, or is not a mircause project.");
  }
  const { [SUMS]: sums, ...summed } = members;
  const json = summed[SETTINGS];
  if (!json) throw refuse("is not a mircause project: it has no project.json.");
  if (!sums || strFromU8(sums) !== (await checksums(summed)))
    throw refuse("is damaged: its contents do not match their checksums.");

  try {
    const { format, savedBy, files, ...rest }: Settings = JSON.parse(strFromU8(json));
    if (format !== FORMAT)
      throw refuse(`has format version ${format}, from ${savedBy}. This mircause reads version ${FORMAT}: update it.`);
    const restored = files.map(({ member, pasted, ...file }) => {
      const bytes = summed[member];
      if (!bytes) throw refuse(`is damaged: ${file.name} is missing from it.`);
      return { ...file, data: pasted ? strFromU8(bytes) : bytes };
    });
    return { ...rest, files: restored };
  } catch (error) {
    throw error instanceof MircauseError ? error : refuse("is damaged: its project.json cannot be read.");
  }
}
