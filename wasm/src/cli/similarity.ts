import { type MatrixForm, MircauseError } from "../node.ts";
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
        .requiredOption("--out <file>", "a matrix with names: .tsv, .csv, either with .gz, or -")
        .option("--form <form>", "similarity (the default), network, or imputed (where added edges are 2)")
        .option("--edges", "the network as a list of edges, for Cytoscape");
      addModelFlags(command);
    },
    async run(session, [view = ""]) {
      const { out, form, edges } = session.flags as { out: string; form?: MatrixForm; edges?: boolean };
      const format = formatOf(out);
      if (format === "xlsx")
        throw new MircauseError("option", "A similarity is written as TSV or CSV, not as a workbook.");
      session.checkWritable(out);
      const study = await session.open({ referenceNames: true });
      const similarity = await study.similarity(
        view,
        { ...(await session.options()), form: edges ? "imputed" : form },
        session.control,
      );
      await session.write(out, await (edges ? similarity.exportEdges(format) : similarity.export(format)));
      return { report: { view, seconds: similarity.seconds } };
    },
  });
