/** The scores of a shortlist, and the parts of one score. */
import type { Contribution, Explanation, PairRow, PairStatus } from "../generated/api.ts";
import { bar, type Row, RULE, rowChart, spanOf } from "./axes.ts";
import { type FigureOptions, type LegendEntry, PAGE, Sheet } from "./sheet.ts";
import type { Look } from "./theme.ts";
import { capitalised, counted, decimals, drugName, signed, significant } from "./words.ts";

const MOST_ROWS = 50;

const STATUSES: Record<PairStatus, LegendEntry> = {
  new: { label: "New", look: { colour: "blue" }, as: "point" },
  associated: {
    label: "Associated, not known to be causal",
    look: { colour: "orange", shape: "diamond" },
    as: "point",
  },
  imputed: { label: "Imputed", look: { colour: "purple", shape: "triangle" }, as: "point" },
  known: { label: "Known", look: { colour: "grey", shape: "square", hollow: true }, as: "point" },
};

/** The first 50 of any query's rows. A name that all of them share goes into the title. */
export function shortlistFigure(
  pairs: PairRow[],
  options: FigureOptions & { by?: "score" | "specificity" } = {},
): string {
  const { by = "score" } = options;
  const shown = pairs.slice(0, MOST_ROWS);
  const namesOf = (pair: PairRow) => [pair.drug && drugName(pair), pair.mirna, pair.disease].filter(Boolean);
  const shared = shown.map(namesOf)[0]?.findLast((name, side) => shown.every((pair) => namesOf(pair)[side] === name));
  const sharedSide = shown[0] && shared ? namesOf(shown[0]).lastIndexOf(shared) : undefined;
  const labelOf = (pair: PairRow) =>
    namesOf(pair)
      .filter((_, side) => side !== sharedSide)
      .join(" – ");
  const subtitle = `${counted(shown.length, "pair")}. Scores order candidates for testing; they are no proof.`;
  const sheet = new Sheet(options, { title: shared ? `Shortlist for ${shared}` : "Shortlist", subtitle, width: PAGE });
  if (shown.length === 0) return sheet.finishEmpty("No pair matches.");

  const span = spanOf(shown.map((pair) => pair[by]));
  const rows = shown.map(
    (pair): Row => ({
      label: labelOf(pair),
      value: significant(pair[by]),
      draw(x, y) {
        sheet.line([x(span[0]), y], [x(span[1]), y], { colour: "grey", width: 0.7, dash: "1 3" });
        sheet.point([x(pair[by]), y], STATUSES[pair.status].look);
      },
    }),
  );
  rowChart(sheet, rows, { span, title: capitalised(by) });
  sheet.legend([...new Set(shown.map(({ status }) => STATUSES[status]))]);
  return sheet.finish(shown.map((pair) => `${labelOf(pair)}: ${significant(pair[by])}, ${pair.status}.`).join(" "));
}

const PARTS = {
  raises: { label: "Raises the score", look: { colour: "blue" }, as: "box" },
  lowers: { label: "Lowers the score", look: { colour: "orange" }, as: "box" },
  popularity: { label: "Popularity: says nothing about this pair", look: { colour: "grey", hollow: true }, as: "box" },
} satisfies Record<string, LegendEntry>;

const kindOf = ({ popularity, value }: Contribution) =>
  PARTS[popularity ? "popularity" : value < 0 ? "lowers" : "raises"];

/** A waterfall: each bar starts where the one above ends, and the last ends at the score. */
export function contributionFigure({ pair, contributions }: Explanation, options: FigureOptions = {}): string {
  const title = `What makes up the score of ${pair.mirna} for ${pair.disease}`;
  const sheet = new Sheet(options, { title, subtitle: "Each bar starts where the one above ends.", width: PAGE });
  const baseline = contributions.find(({ name }) => name === "baseline");
  const parts = contributions
    .filter((part) => part !== baseline)
    .sort((one, other) => Number(other.popularity) - Number(one.popularity) || other.value - one.value);
  // The same decimals throughout, so that the column can be added up.
  const largest = Math.max(1e-9, ...contributions.map(({ value }) => Math.abs(value)));
  const places = Math.max(0, 2 - Math.floor(Math.log10(largest)));
  const level = (label: string, value: number, look: Look): Row => ({
    label,
    value: decimals(value, places),
    bold: !look.hollow,
    draw: (x, y) => sheet.point([x(value), y], look),
  });

  const totals = [baseline?.value ?? 0];
  const rows = parts.map((part): Row => {
    const start = totals.at(-1) ?? 0;
    totals.push(start + part.value);
    return {
      label: part.label,
      value: signed(part.value, places),
      draw(x, y) {
        sheet.line([x(start + part.value), y], [x(start + part.value), y + 9], RULE);
        bar(sheet, x(start), x(start + part.value), y, kindOf(part).look);
      },
    };
  });
  if (baseline) rows.unshift(level(baseline.label, baseline.value, { colour: "ink", hollow: true }));
  rows.push(level("Score", pair.score, { colour: "ink" }));
  rowChart(sheet, rows, { span: spanOf(totals), title: baseline ? "Score (log-odds)" : "Score" });
  sheet.legend([...new Set(parts.map(kindOf))]);
  return sheet.finish(rows.map(({ label, value }) => `${label}: ${value}.`).join(" "));
}
