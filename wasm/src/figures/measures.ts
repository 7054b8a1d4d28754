/** The measures of an evaluation, and what they lose when a part of the model is taken away. */
import type { EvaluationReport } from "../generated/api.ts";
import { bar, type Row, rowChart, spanOf } from "./axes.ts";
import { heldOutCaption } from "./curves.ts";
import { type FigureOptions, PAGE, Sheet } from "./sheet.ts";
import { type Look, withLooks } from "./theme.ts";
import { capitalised, decimals, MEASURES, modelsIn, modelTitle, signed, viewTitle } from "./words.ts";

function panelTitle(sheet: Sheet, title: string): void {
  sheet.paragraph(title, { bold: true });
  sheet.top += 2;
}

/** One panel per measure, with each model's value and its 95% interval. */
export function measuresFigure(report: EvaluationReport, options: FigureOptions = {}): string {
  const models = withLooks(modelsIn(report.details, report.model));
  const intervals = models.some(({ lower }) => lower.auroc !== undefined) ? " Lines are 95% bootstrap intervals." : "";
  const subtitle = `${heldOutCaption(report)}.${intervals} Higher is better; each panel has its own scale.`;
  const sheet = new Sheet(options, { title: "Measures of the ranking", subtitle, width: PAGE });
  const measured = MEASURES.filter(({ field }) => report.measures[report.model]?.[field] !== undefined);
  sheet.panels(measured, 280, ({ field, title }) => {
    const rows = models.map(({ name, look, measures, lower, upper }): Row => {
      const [value, low, high] = [measures[field], lower[field], upper[field]];
      return {
        label: name,
        value: decimals(value),
        draw(x, y) {
          if (low !== undefined && high !== undefined) sheet.line([x(low), y], [x(high), y], { colour: look.colour });
          if (value !== undefined) sheet.point([x(value), y], look);
        },
      };
    });
    const ends = models.flatMap(({ measures, lower, upper }) => [measures[field], lower[field], upper[field]]);
    panelTitle(sheet, title);
    rowChart(sheet, rows, { span: spanOf(ends) });
  });
  const sentences = measured.map(
    ({ field, title }) =>
      `${title}: ${models.map(({ name, measures }) => `${name} ${decimals(measures[field])}`).join(", ")}.`,
  );
  return sheet.finish(sentences.join(" "));
}

const WORSE: Look = { colour: "blue" };
const BETTER: Look = { colour: "orange", hollow: true };
const ABLATED = MEASURES.slice(0, 4);

/** The change in the main measures without each part. */
export function ablationFigure(report: EvaluationReport, options: FigureOptions = {}): string {
  const subtitle = `${modelTitle(report.model)}, measured again without one similarity or step at a time. Small changes may be noise.`;
  const sheet = new Sheet(options, { title: "What each part adds", subtitle, width: PAGE });
  if (report.ablations.length === 0) return sheet.finishEmpty("No part of the model was left out.");
  const panels = ABLATED.filter(({ field }) => report.measures[report.model]?.[field] !== undefined).map(
    ({ field, title }) => {
      const full = report.measures[report.model]?.[field] ?? 0;
      const changes = report.ablations.map(({ without, measures }) => ({
        label: capitalised(viewTitle(without)),
        change: (measures[field] ?? full) - full,
      }));
      return { title: `${title} (${decimals(full)} with all parts)`, changes };
    },
  );
  // One scale for all panels, and never so fine that noise fills it.
  const span = spanOf([-0.01, 0.01, ...panels.flatMap(({ changes }) => changes.map(({ change }) => change))]);
  sheet.panels(panels, 300, ({ title, changes }) => {
    const rows = changes.map(
      ({ label, change }): Row => ({
        label,
        value: signed(change),
        draw: (x, y) => bar(sheet, x(0), x(change), y, change > 0 ? BETTER : WORSE),
      }),
    );
    panelTitle(sheet, title);
    rowChart(sheet, rows, { span, title: "Change without it" }, { zero: true });
  });
  sheet.legend([
    { label: "Worse without it", look: WORSE, as: "box" },
    { label: "Better without it", look: BETTER, as: "box" },
  ]);
  const sentences = panels.map(
    ({ title, changes }) => `${title}: ${changes.map(({ label, change }) => `${label} ${signed(change)}`).join(", ")}.`,
  );
  return sheet.finish(sentences.join(" "));
}
