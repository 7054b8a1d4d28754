/** ROC and precision-recall curves. */
import type { DrugEvaluation, EvaluationReport } from "../generated/api.ts";
import { plot } from "./axes.ts";
import { COLUMN, type FigureOptions, type ModelFigureOptions, type Point, polyline, Sheet } from "./sheet.ts";
import { withLooks } from "./theme.ts";
import { counted, decimals, modelsIn } from "./words.ts";

export interface Curve {
  name: string;
  /** Both from 0 to 1. */
  x: number[];
  y: number[];
  /** Drawn without colour. */
  baseline?: boolean;
}

export interface Curves {
  title: string;
  subtitle?: string;
  series: Curve[];
  /** The axes' titles. Without them it is a ROC plot, with the diagonal of chance. */
  axes?: { x: string; y: string };
}

const ROC_AXES = { x: "False positive rate", y: "True positive rate" };

/** Any curves in the unit square. */
export function curveFigure({ title, subtitle, series, axes }: Curves, options: FigureOptions = {}): string {
  const sheet = new Sheet(options, { title, subtitle, width: COLUMN });
  const titles = axes ?? ROC_AXES;
  const height = Math.min(sheet.width - 46, 320);
  const { x, y } = plot(sheet, { span: [0, 1], title: titles.x }, { span: [0, 1], title: titles.y }, height);
  if (!axes) {
    sheet.line([x(0), y(0)], [x(1), y(1)], { colour: "grey", width: 0.6 });
    sheet.text([x(0.7) + 6, y(0.7) + 10], "Chance", { size: 10, colour: "muted" });
  }
  const curves = withLooks(series);
  for (const curve of curves.toReversed()) {
    const points = curve.x.map((value, index): Point => [x(value), y(curve.y[index] ?? 0)]);
    if (points.length > 0) sheet.stroke(polyline(points), curve.look);
  }
  sheet.legend(curves.map(({ name, look }) => ({ label: name, look, as: "line" })));
  return sheet.finish(`${titles.y} against ${titles.x.toLowerCase()}. ${series.map(({ name }) => name).join("; ")}.`);
}

export const heldOutCaption = ({ heldOut, folds }: EvaluationReport) =>
  `${counted(heldOut, "hidden causal pair")}${folds > 1 ? `, mean of ${folds} folds` : ""}`;

export function rocFigure(report: EvaluationReport, options?: FigureOptions): string {
  const series = modelsIn(report.details, report.model).map(({ name, baseline, measures, curveGrid, roc }) => ({
    name: `${name}, AUROC ${decimals(measures.auroc)}`,
    baseline,
    x: [0, ...curveGrid],
    y: [0, ...roc],
  }));
  return curveFigure({ title: "ROC curve", subtitle: heldOutCaption(report), series }, options);
}

export function precisionRecallFigure(report: EvaluationReport, options?: FigureOptions): string {
  const series = modelsIn(report.details, report.model).map(({ name, baseline, measures, curveGrid, precision }) => ({
    name: `${name}, average precision ${decimals(measures.averagePrecision)}`,
    baseline,
    x: curveGrid,
    y: precision,
  }));
  const axes = { x: "Recall", y: "Precision" };
  return curveFigure({ title: "Precision and recall", subtitle: heldOutCaption(report), series, axes }, options);
}

export function drugRocFigure(evaluation: DrugEvaluation, options: ModelFigureOptions = {}): string {
  const series = modelsIn(evaluation.models, options.model).map((entry) => ({
    name: `${entry.name}, AUROC ${decimals(entry.measures.auroc)}`,
    baseline: entry.baseline,
    x: [0, ...entry.falsePositiveRates],
    y: [0, ...entry.truePositiveRates],
  }));
  return curveFigure({ title: "Pooled ROC curve", subtitle: "All drug-disease pairs in one ranking", series }, options);
}
