/** Running programs from the build scripts. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Ends the script with one line and no stack trace. */
export function fail(message: string): never {
  console.error(`mircause: ${message}`);
  process.exit(1);
}

/** The first of `names` that is on PATH, as a full path. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program in the project's folder. By default it prints to standard error, which keeps `npm pack` clean. */
export function run(program: string, args: string[], env = process.env, output: 2 | "inherit" = 2): void {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", output, 2] });
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : ""}`);
}
