/** The flags that write a report or figures. */
import {
  ablationFigure,
  type EvaluationReport,
  type FigureOptions,
  MircauseError,
  measuresFigure,
  precisionRecallFigure,
  rocFigure,
  type Study,
  syntheticNote,
  violinFigure,
} from "../node.ts";
import type { Session } from "./session.ts";

export const REPORT_FLAG = [
  "--report <file>",
  "write one HTML file with a shortlist, figures and a methods paragraph",
] as const;

const ENDINGS = { report: ["html", "htm"], figure: ["svg"], contributions: ["svg"] };

/** The path that a flag gives, checked before any work is done. */
export function documentPath(session: Session, flag: keyof typeof ENDINGS): string | undefined {
  const path = session.flags[flag] as string | undefined;
  if (path === undefined) return undefined;
  if (!ENDINGS[flag].some((ending) => path.toLowerCase().endsWith(`.${ending}`))) {
    throw new MircauseError("option", `--${flag} needs a file whose name ends in .${ENDINGS[flag][0]}, not ${path}.`);
  }
  session.checkWritable(path);
  return path;
}

export const figureOptions = (study: Study): FigureOptions => ({ note: syntheticNote(study) });

/** By file name. */
export function evaluationPlots(study: Study, report: EvaluationReport): Record<string, string> {
  const options = figureOptions(study);
  return {
    "roc.svg": rocFigure(report, options),
    "precision-recall.svg": precisionRecallFigure(report, options),
    "measures.svg": measuresFigure(report, options),
    "violins.svg": violinFigure(report, options),
    ...(report.ablations.length > 0 && { "ablations.svg": ablationFigure(report, options) }),
  };
}
