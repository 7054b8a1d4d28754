/** `npm run datasets`: states the terms of the public files, and then fetches and checks them. */
import { program } from "commander";
import { manifest } from "./manifest.ts";
import { defaultFolder, store } from "./store.ts";

const options = program
  .name("npm run datasets --")
  .option("--from <folder>", "copy the files from a local folder, and download nothing")
  .option("--to <folder>", "where to put them", defaultFolder)
  .option("--terms", "state the terms and stop")
  .parse()
  .opts<{ from?: string; to: string; terms?: boolean }>();

console.log("These files are other people's work. Their terms apply to you, and to any page that you build with them.");
for (const line of new Set(manifest.map((file) => `  ${file.source}: ${file.terms}`))) console.log(line);

for (const file of options.terms ? [] : manifest) {
  try {
    console.log(`${file.name}: ${await store(file, options.to, options.from)}`);
  } catch (error) {
    console.error(`${file.name} was not stored: ${(error as Error).message}.`);
    process.exitCode = 1;
  }
}
