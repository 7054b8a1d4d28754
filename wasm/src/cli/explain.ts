import type { Explanation } from "../node.ts";
import { studyCommand } from "./session.ts";
import { addModelFlags } from "./settings.ts";
import { figure, table } from "./text.ts";

function explanationText({
  pair,
  candidates,
  contributions,
  popularityPart,
  papers,
  support,
  imputation,
}: Explanation): string {
  const rank = pair.rankFor.disease ? `, rank ${pair.rankFor.disease} of ${candidates} for the disease` : "";
  const parts = [
    `${pair.mirna} and ${pair.disease}: score ${figure(pair.score)}${rank}, ${pair.status}`,
    table(
      ["Contribution", "Value"],
      contributions.map(({ label, value }) => [label, value]),
    ),
    `Popularity alone accounts for ${figure(popularityPart)}.`,
    imputation && `The label was imputed with ${imputation.imputedIn} of ${imputation.seeds} seeds.`,
    papers.causal.length > 0 && `Causal in PMID ${papers.causal.join(", ")}`,
    papers.nonCausal.length > 0 && `Associated in PMID ${papers.nonCausal.join(", ")}`,
    support.length > 0 &&
      table(
        ["Known miRNA", "Disease", "Similar by", "Similarity", "PMIDs"],
        support.map((known) => [known.mirna, known.disease, known.view, known.similarity, known.pmids.join(" ")]),
      ),
  ];
  return parts.filter(Boolean).join("\n\n");
}

export const explainCommand = () =>
  studyCommand({
    name: "explain",
    summary: "say why a pair ranks where it does",
    flags: (command) => addModelFlags(command.argument("<mirna>").argument("<disease>")),
    async run(session, [mirna = "", disease = ""]) {
      const prediction = await (await session.open()).predict(await session.options(), session.control);
      const explanation = await prediction.explain(mirna, disease, session.control);
      return { report: { ...explanation, seconds: prediction.report.seconds }, text: explanationText(explanation) };
    },
  });
