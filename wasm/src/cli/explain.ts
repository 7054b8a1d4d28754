import { contributionFigure, type Explanation, evidenceFigure } from "../node.ts";
import { documentPath, figureOptions } from "./documents.ts";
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
    flags(command) {
      command
        .argument("<mirna>")
        .argument("<disease>")
        .optionsGroup("Results:")
        .option("--figure <file>", "draw the known pairs around it as SVG")
        .option("--contributions <file>", "draw the parts of its score as SVG");
      addModelFlags(command);
    },
    async run(session, [mirna = "", disease = ""]) {
      const [graph, bars] = [documentPath(session, "figure"), documentPath(session, "contributions")];
      const study = await session.open();
      const prediction = await study.predict(await session.options(), session.control);
      const explanation = await prediction.explain(mirna, disease, session.control);
      if (graph) await session.write(graph, evidenceFigure(explanation, figureOptions(study)));
      if (bars) await session.write(bars, contributionFigure(explanation, figureOptions(study)));
      return { report: { ...explanation, seconds: prediction.report.seconds }, text: explanationText(explanation) };
    },
  });
