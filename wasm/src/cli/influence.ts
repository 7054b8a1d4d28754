import type { Influence } from "../node.ts";
import { measuresText } from "./evaluate.ts";
import { studyCommand } from "./session.ts";
import { addModelFlags, number } from "./settings.ts";
import { counted, table } from "./text.ts";

const SHOWN = 50;

function influenceText({ file, top, pairs, measures, changes, changeCount }: Influence): string {
  const own = pairs.map((pair) => [
    pair.mirna,
    pair.disease,
    pair.rankWithout ? `${pair.rankWithout} of ${pair.candidates}` : "already known",
  ]);
  const moved = changes.map((change) => [change.mirna, change.disease, change.rankWithout, change.rankWith]);
  const parts = [
    `${file} has ${counted(pairs.length, "causal pair")}. Their ranks without it:`,
    table(["miRNA", "Disease", "Rank"], own.slice(0, SHOWN)),
    Object.keys(measures).length > 0 && `How well the rest of the data predicts them:\n${measuresText(measures)}`,
    `Pairs that enter or leave a disease's top ${top}: ${changeCount}`,
    changeCount > 0 && table(["miRNA", "Disease", "Rank without", "Rank with"], moved.slice(0, SHOWN)),
    Math.max(own.length, moved.length) > SHOWN && `Lists are cut at ${SHOWN} rows; --json has more.`,
  ];
  return parts.filter(Boolean).join("\n\n");
}

export const influenceCommand = () =>
  studyCommand({
    name: "influence",
    summary: "show what one association file changes, and how well the others predict it",
    flags(command) {
      command
        .argument("<file>", "one of the --associations")
        .option("--top <number>", "the length of a shortlist (default 20)", number);
      addModelFlags(command);
    },
    async run(session, [file = ""]) {
      const study = await session.open();
      const options = { ...(await session.options()), top: session.flags.top as number | undefined };
      const report = await study.influence(session.nameOf(file), options, session.control);
      return { report, text: influenceText(report) };
    },
  });
