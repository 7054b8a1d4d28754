/** How scores are spread over the kinds of pairs, and AUROCs over the drugs. */
import { scaleBand } from "d3-scale";
import type { DrugEvaluation, EvaluationReport, GroupTest, ScoreGroup } from "../generated/api.ts";
import { leftAxis, plot, RULE, type Scale, spanOf } from "./axes.ts";
import { element } from "./markup.ts";
import { COLUMN, type ModelFigureOptions, type Point, polyline, Sheet } from "./sheet.ts";
import { type Colour, withLooks } from "./theme.ts";
import { capitalised, counted, decimals, modelsIn, modelTitle, pValue, significant, whole } from "./words.ts";

const GROUP_COLOURS: Record<string, Colour> = { causal: "blue", "non-causal": "orange" };
const BRACKET_STEP = 20;

function drawViolin(sheet: Sheet, group: ScoreGroup, grid: number[], middle: number, half: number, y: Scale): void {
  const drawn = grid.map((score, index) => ({ score, width: group.violin[index] ?? 0 }));
  const visible = ({ width }: { width: number }) => width > 0.004;
  const body = drawn.slice(Math.max(0, drawn.findIndex(visible) - 1), drawn.findLastIndex(visible) + 2);
  const side = (sign: number) => body.map(({ score, width }): Point => [middle + sign * width * half, y(score)]);
  sheet.area([...side(1), ...side(-1).reverse()], { colour: GROUP_COLOURS[group.name] ?? "grey", opacity: 0.3 });
  sheet.line([middle, y(group.lowerQuartile)], [middle, y(group.upperQuartile)], { colour: "ink", width: 4 });
  sheet.point([middle, y(group.median)], { colour: "ink", hollow: true }, 3);
}

function drawBracket(sheet: Sheet, from: number, to: number, y: number, { test }: GroupTest): void {
  const { digits, exponent } = pValue(test.log10P);
  const power = exponent !== undefined && [" × 10", element("tspan", { dy: -4, "font-size": 8 }, exponent)];
  sheet.stroke(
    polyline([
      [from, y + 4],
      [from, y],
      [to, y],
      [to, y + 4],
    ]),
    RULE,
  );
  sheet.text([(from + to) / 2, y - 7], [`p = ${digits}`, power], { size: 10, anchor: "middle" });
}

/** The scores of hidden causal, non-causal and unrelated pairs, with the rank-sum tests between them. */
export function violinFigure(report: EvaluationReport, options: ModelFigureOptions = {}): string {
  const { model = report.model } = options;
  const { groups = [], tests = [], scoreGrid = [] } = report.details[model] ?? {};
  const subtitle = `${modelTitle(model)}. Medians, quartiles and two-sided Wilcoxon rank-sum tests; the outer 1% is cut off.`;
  const sheet = new Sheet(options, { title: "Scores by kind of pair", subtitle, width: COLUMN });
  if (groups.length === 0) return sheet.finishEmpty("No pair has a score.");

  const names = groups.map(({ name }) => name);
  const levelOf = ({ first, second }: GroupTest) => Math.abs(names.indexOf(second) - names.indexOf(first));
  sheet.top += (groups.length - 1) * BRACKET_STEP + 6;
  const height = 220;
  const { y, room } = leftAxis(sheet, { span: spanOf(scoreGrid), title: "Score" }, height);
  const band = scaleBand(names, room);
  const middleOf = (name: string) => (band(name) ?? 0) + band.bandwidth() / 2;
  for (const test of tests) {
    const level = sheet.top - 8 - (levelOf(test) - 1) * BRACKET_STEP;
    drawBracket(sheet, middleOf(test.first) + 2, middleOf(test.second) - 2, level, test);
  }
  sheet.top += height;
  for (const group of groups) {
    const middle = middleOf(group.name);
    drawViolin(sheet, group, scoreGrid, middle, Math.min(60, band.bandwidth() * 0.44), y);
    sheet.text([middle, sheet.top + 12], capitalised(group.name), { anchor: "middle" });
    sheet.text([middle, sheet.top + 26], `n = ${whole(group.count)}`, { size: 10, colour: "muted", anchor: "middle" });
  }
  sheet.top += 34;
  const medians = groups.map(({ name, median }) => `${name} ${significant(median)}`);
  const outcomes = tests.map(
    ({ first, second, test }) => ` ${first} against ${second}: log10 p = ${significant(test.log10P)}.`,
  );
  return sheet.finish(`Median scores: ${medians.join(", ")}.${outcomes.join("")}`);
}

/** How many drugs reach each AUROC: bars for one model, outlines for the baselines. */
export function drugHistogramFigure(evaluation: DrugEvaluation, options: ModelFigureOptions = {}): string {
  const models = withLooks(
    modelsIn(evaluation.models, options.model).filter(({ baseline }, index) => baseline || index === 0),
  );
  const subtitle = `${counted(models[0]?.measures.drugsMeasured ?? 0, "drug")}, each ranking its own diseases`;
  const sheet = new Sheet(options, { title: "AUROC per drug", subtitle, width: COLUMN });
  const counts = { span: spanOf([0, 1, ...models.flatMap(({ histogram }) => histogram)]), title: "Drugs", whole: true };
  const { x, y } = plot(
    sheet,
    { span: [0, 1], title: "AUROC (chance is 0.5)" },
    counts,
    Math.min(sheet.width - 46, 320),
  );
  sheet.line([x(0.5), y(0)], [x(0.5), y(counts.span[1])], RULE);
  const entries = models.map(({ name, histogram, measures, baseline, look }) => {
    const steps = histogram.flatMap((count, bin) =>
      [bin, bin + 1].map((edge): Point => [x(edge / histogram.length), y(count)]),
    );
    const filled = { colour: look.colour, opacity: 0.35 };
    if (baseline) sheet.stroke(polyline(steps), look);
    else sheet.area([[x(0), y(0)], ...steps, [x(1), y(0)]], filled);
    const label = `${name}, mean ${decimals(measures.withinDrug)}`;
    return baseline ? ({ label, look, as: "line" } as const) : ({ label, look: filled, as: "box" } as const);
  });
  sheet.legend(entries);
  return sheet.finish(`A histogram of the AUROC of ${subtitle}. ${entries.map(({ label }) => label).join("; ")}.`);
}
