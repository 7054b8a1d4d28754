import { inputReportText } from "./input-report.ts";
import type { FileFlags } from "./inputs.ts";
import { studyCommand } from "./session.ts";

/** `files` are the file flags of the other commands, so that it can check whatever they read. */
export const checkCommand = (files: FileFlags) =>
  studyCommand({
    name: "check",
    summary: "report what was read, merged, renamed and left out",
    files,
    async run(session) {
      const { report } = await session.open({ referenceNames: true });
      return { report, text: inputReportText(report) };
    },
  });
