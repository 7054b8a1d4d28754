import { heatMapFigure, type MatrixForm, MircauseError, networkFigure } from "../node.ts";
import { documentPath, figureOptions } from "./documents.ts";
import { formatOf } from "./output.ts";
import { studyCommand } from "./session.ts";
import { addModelFlags } from "./settings.ts";

export const similarityCommand = () =>
  studyCommand({
    name: "similarity",
    summary: "write one similarity, or its network",
    flags(command) {
      command
        .argument(
          "<view>",
          "sequence, expression, gaussian, pathways, targets, tfs, your own, precursor, mature, seed or diseases",
        )
        .optionsGroup("Results:")
        .option("--out <file>", "a matrix with names: .tsv, .csv, either with .gz, or -")
        .option("--form <form>", "similarity (the default), network, or imputed (where added edges are 2)")
        .option("--edges", "the network as a list of edges, for Cytoscape")
        .option("--figure <file>", "draw it as SVG: a heat map, or a network with --form or --edges")
        .option("--around <mirna>", "draw only this miRNA's neighbours in the network");
      addModelFlags(command);
    },
    async run(session, [view = ""]) {
      const { out, edges, around } = session.flags as { out?: string; edges?: boolean; around?: string };
      const figure = documentPath(session, "figure");
      if (!out && !figure) throw new MircauseError("option", "Give --out FILE for the values, or --figure FILE.svg.");
      const form = edges ? "imputed" : (session.flags.form as MatrixForm | undefined);
      if (around && !(figure && form && form !== "similarity")) {
        throw new MircauseError("option", "--around needs --figure, and --form network or imputed.");
      }
      const format = formatOf(out ?? "");
      if (format === "xlsx")
        throw new MircauseError("option", "A similarity is written as TSV or CSV, not as a workbook.");
      if (out) session.checkWritable(out);
      const study = await session.open({ referenceNames: true });
      const similarity = await study.similarity(view, { ...(await session.options()), form }, session.control);
      if (figure) {
        const matrix = await similarity.matrix(session.control);
        const draw = matrix.network ? networkFigure : heatMapFigure;
        await session.write(figure, await draw(matrix, { ...figureOptions(study), view, around }));
      }
      if (out) await session.write(out, await (edges ? similarity.exportEdges(format) : similarity.export(format)));
      return { report: { view, seconds: similarity.seconds } };
    },
  });
