/** Why two names are connected, as paths that each pass through a third. */
import { max } from "d3-array";
import type { DrugExplanation, DrugPath, Explanation, PathLink, SupportingPair } from "../generated/api.ts";
import { fitted, textWidth, wrapped } from "./lettering.ts";
import { rounded } from "./markup.ts";
import { type FigureOptions, type LegendEntry, PAGE, type Point, Sheet } from "./sheet.ts";
import type { Look } from "./theme.ts";
import { counted, percent, significant, viewTitle, whole } from "./words.ts";

interface Path {
  through: string;
  caption: string;
  first: Look;
  second: Look;
  outline?: Look;
  mark?: Look;
}

const OUTLINE: Look = { colour: "grey", hollow: true };
const CAPTION = { size: 10, colour: "muted", anchor: "middle" } as const;
const PILL_HEIGHT = 20;

/** From an end's box to a pill. It leaves the box sideways, or else downwards. */
function link([x0, y0]: Point, [x1, y1]: Point, sideways: boolean): string {
  const bend = sideways
    ? `C${[(x0 + x1) / 2, y0, (x0 + x1) / 2, y1].map(rounded)}`
    : `C${[x0, y1, x0, y1].map(rounded)}`;
  return `M${[x0, y0].map(rounded)}${bend},${[x1, y1].map(rounded)}`;
}

/** The ends stand to either side of the paths, or on a narrow sheet above them. */
function drawPaths(sheet: Sheet, ends: [string, string], paths: Path[]): void {
  const wide = sheet.width >= 540;
  const middle = (sheet.left + sheet.right) / 2;
  const endWidth = wide ? 112 : sheet.width / 2 - 8;
  const endLines = ends.map((name) => wrapped(name, endWidth - 12, 4, { bold: true }));
  const endHeight = 16 + 13 * (max(endLines, (lines) => lines.length) ?? 1);
  const room = wide ? Math.min(250, sheet.width - 2 * endWidth - 130) : sheet.width - 90;
  const pillWidth = Math.min(room, Math.max(110, 44 + (max(paths, ({ through }) => textWidth(through)) ?? 0)));
  const captions = paths.map(({ caption }) => wrapped(caption, room, 2, CAPTION));
  const step = PILL_HEIGHT + 11 + 12 * (max(captions, (lines) => lines.length) ?? 1);
  const top = sheet.top + (wide ? 0 : endHeight + 14);
  const height = Math.max(paths.length * step, wide ? endHeight : 0);
  const endY = wide ? top + Math.max(endHeight, height - step + PILL_HEIGHT) / 2 : sheet.top + endHeight / 2;

  for (const [index, path] of paths.entries()) {
    const y = top + index * step + PILL_HEIGHT / 2;
    for (const [side, look] of [
      [-1, path.first],
      [1, path.second],
    ] as const) {
      const inset = wide ? endWidth : 12;
      const start: Point = [middle + side * (sheet.width / 2 - inset), wide ? endY : endY + endHeight / 2];
      const bend = link(start, [middle + (side * room) / 2, y], wide);
      sheet.stroke(`${bend}H${rounded(middle + (side * pillWidth) / 2)}`, look);
    }
    sheet.box([middle - pillWidth / 2, y - PILL_HEIGHT / 2], [pillWidth, PILL_HEIGHT], path.outline ?? OUTLINE, 10);
    if (path.mark) sheet.point([middle - pillWidth / 2 + 12, y], path.mark, 3.4);
    sheet.text([middle, y], fitted(path.through, pillWidth - (path.mark ? 40 : 12)), { anchor: "middle" });
    const lines = captions[index] ?? [];
    sheet.lines([middle, y + PILL_HEIGHT / 2 + 2 + 6 * lines.length], lines, CAPTION);
  }
  for (const [side, lines] of endLines.entries()) {
    const left = side === 0 ? sheet.left : sheet.right - endWidth;
    sheet.box([left, endY - endHeight / 2], [endWidth, endHeight], { colour: "ink", hollow: true, width: 1.3 }, 5);
    sheet.lines([left + endWidth / 2, endY], lines, { bold: true, anchor: "middle" });
  }
  sheet.top = top + height;
}

const inWords = (paths: Path[]) => paths.map(({ through, caption }) => `${through}: ${caption}.`).join(" ");

const CAUSES: Look = { colour: "blue", width: 1.8 };
const RESEMBLES: Look = { colour: "grey", width: 1.2, dash: "1.5 2.5" };
const PREDICTED: Look = { colour: "orange", width: 2, dash: "6 3" };

function supportPath({ mirna, disease, similar, view, similarity, percentile, pmids }: SupportingPair): Path {
  const papers = pmids.length === 1 ? `; PMID ${pmids[0]}` : pmids.length > 1 ? `; ${pmids.length} papers` : "";
  const nearness = `top ${Math.max(1, Math.round(100 * (1 - percentile)))}%`;
  const caption = `${viewTitle(view)} similarity ${similarity.toFixed(2)} (${nearness})${papers}`;
  return similar === "mirna"
    ? { through: mirna, caption, first: RESEMBLES, second: CAUSES }
    : { through: disease, caption, first: CAUSES, second: RESEMBLES };
}

/** The known causal pairs around a pair: similar miRNAs that cause its disease, and similar diseases of its miRNA. */
export function evidenceFigure({ pair, support, candidates }: Explanation, options: FigureOptions = {}): string {
  const subtitle =
    support.length > 0
      ? "Above: similar miRNAs that cause the disease. Below: similar diseases that the miRNA causes."
      : "No known causal pair resembles this one.";
  const sheet = new Sheet(options, {
    title: `Known pairs around ${pair.mirna} and ${pair.disease}`,
    subtitle,
    width: PAGE,
  });
  const rank = pair.rankFor.disease;
  const look = rank ? PREDICTED : CAUSES;
  const direct: Path = {
    through: rank ? `Rank ${whole(rank)} of ${whole(candidates)}` : "Known to be causal",
    caption: `this pair, score ${significant(pair.score)}`,
    first: look,
    second: look,
    outline: { colour: look.colour, hollow: true, width: 1.6 },
  };
  const through = (entity: string) => support.filter(({ similar }) => similar === entity).map(supportPath);
  const paths = [...through("mirna"), direct, ...through("disease")];
  drawPaths(sheet, [pair.mirna, pair.disease], paths);
  sheet.legend([
    { label: "Known causal link", look: CAUSES, as: "line" },
    { label: "Similar", look: RESEMBLES, as: "line" },
    ...(rank ? [{ label: "Predicted", look: PREDICTED, as: "line" } as const] : []),
  ]);
  return sheet.finish(`${subtitle} ${inWords(paths)}`);
}

const EFFECTS = {
  opposing: { label: "Opposes the disease", look: { colour: "blue", shape: "diamond" }, as: "point" },
  mimicking: { label: "Mimics the disease", look: { colour: "orange", shape: "triangle" }, as: "point" },
  unknown: undefined,
} satisfies Record<DrugPath["effect"], LegendEntry | undefined>;

const INFERRED = "4 3";

function carrierPath({ mirna, share, fromDrug, toDisease, causal, effect }: DrugPath, largest: number): Path {
  const mark = EFFECTS[effect]?.look;
  const lookOf = ({ reported }: PathLink): Look => ({
    colour: mark?.colour ?? "grey",
    width: 1 + (2.5 * share) / (largest || 1),
    dash: reported ? undefined : INFERRED,
    opacity: mark ? 1 : 0.65,
  });
  const facts = [
    percent(share),
    fromDrug.direction !== "unknown" && `${fromDrug.direction} with the drug`,
    toDisease.direction !== "unknown" && `${toDisease.direction} in the disease`,
    causal && "causal",
  ];
  const caption = facts.filter(Boolean).join(", ");
  return { through: mirna, caption, first: lookOf(fromDrug), second: lookOf(toDisease), mark };
}

/** The miRNAs that carry a drug-disease pair, marked where the drug moves one against the disease, or with it. */
export function drugPathFigure(explanation: DrugExplanation, options: FigureOptions = {}): string {
  const { drug, disease, paths, otherMirnas, otherShare } = explanation;
  const subtitle = [
    "Under each miRNA: its share of the miRNA evidence, and which way it is reported to move.",
    otherMirnas > 0 && `Not shown: ${counted(otherMirnas, "miRNA")} with ${percent(otherShare)} in all.`,
    drug.evidence === "borrowed" && "The drug's miRNAs are borrowed from similar drugs.",
  ]
    .filter(Boolean)
    .join(" ");
  const title = `miRNAs between ${drug.name} and ${disease}`;
  if (paths.length === 0) return new Sheet(options, { title, width: PAGE }).finishEmpty("No miRNA connects them.");
  const sheet = new Sheet(options, { title, subtitle, width: PAGE });
  const drawn = paths.map((path) => carrierPath(path, max(paths, ({ share }) => share) ?? 0));
  drawPaths(sheet, [drug.name, disease], drawn);
  sheet.legend([
    { label: "Reported", look: { colour: "grey" }, as: "line" },
    { label: "Inferred", look: { colour: "grey", dash: INFERRED }, as: "line" },
    ...new Set(paths.flatMap(({ effect }) => EFFECTS[effect] ?? [])),
  ]);
  const effects = paths.map(({ mirna, effect }) => (effect === "unknown" ? "" : ` ${mirna} is ${effect}.`));
  return sheet.finish(`${subtitle} ${inWords(drawn)}${effects.join("")}`);
}
