/** `npm run bench -- [peer] [workers] [command] [library] [page] [endurance] [--study NAME]... [--repeats N] [--all]`. */
import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../scripts/shell.ts";
import { launch } from "../tests/browser/harness.mjs";
import { type Case, cases, dataFolder, scratch } from "./cases.ts";
import { benchCommand, benchWorkers } from "./command.ts";
import { benchLibrary } from "./library.ts";
import { benchFiftyRuns, benchPage, benchStart } from "./page.ts";
import { benchPeer } from "./peer.ts";

const PARTS = ["peer", "workers", "command", "library", "page", "endurance"];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    study: { type: "string", multiple: true, default: [] },
    repeats: { type: "string", default: "3" },
    all: { type: "boolean" },
  },
});
for (const part of positionals) if (!PARTS.includes(part)) fail(`the parts of the benchmark are ${PARTS.join(", ")}.`);
const wanted = (part: string) => positionals.length === 0 || positionals.includes(part);

mkdirSync(scratch, { recursive: true });
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
if (!dataFolder) console.log("Without MIRCAUSE_DATA, the peer and the real studies are skipped.");

if (wanted("peer") && dataFolder) benchPeer(dataFolder, Number(values.repeats));

const paperSized = () => cases([dataFolder ? "paper" : "generated-535"]);
for (const study of wanted("workers") ? paperSized() : []) benchWorkers(study, Number(values.repeats));

const studies = cases(values.study);
/** Ten-fold evaluation and tuning take up to an hour on the two largest studies, so those need --all. */
const withSlow = ({ name }: Case) => values.all || !["large", "generated-2700"].includes(name);

for (const study of wanted("command") ? studies : []) benchCommand(study, withSlow(study));

if (["library", "page", "endurance"].some(wanted)) {
  const browser = await launch();
  console.log(`\nChromium ${browser.version()}`);
  for (const study of wanted("library") ? studies : []) await benchLibrary(browser, study, withSlow(study));
  if (wanted("page")) await benchStart(browser);
  for (const study of wanted("page") ? studies : []) await benchPage(browser, study);
  for (const study of wanted("endurance") ? paperSized() : []) await benchFiftyRuns(browser, study);
  await browser.close();
}
