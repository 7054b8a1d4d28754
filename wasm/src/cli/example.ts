import { join } from "node:path";
import { Command } from "commander";
import { teachingStudy } from "../../../datasets/teaching.ts";
import { makeFolder, writeOutput } from "./output.ts";
import { table } from "./text.ts";

export const exampleCommand = () =>
  new Command("example")
    .description("write the files of a small synthetic study, to try the other commands on")
    .argument("[folder]", "where to write them", "example")
    .action(async (folder: string) => {
      const files = teachingStudy();
      makeFolder(folder);
      for (const { name, data } of files) await writeOutput(join(folder, name), data);
      const rows = files.map(({ name, role }) => [`--${role}`, join(folder, name)]);
      console.log(`A synthetic study: every name and number in it is invented.\n\n${table(["Flag", "File"], rows)}`);
    });
