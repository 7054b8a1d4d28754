/** A similarity as a clustered heat map. Its cells are one embedded picture, so the file stays small. */
import { max, quantile, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { SquareMatrix } from "../similarity.ts";
import { RULE, type Span } from "./axes.ts";
import { fitted, textWidth } from "./lettering.ts";
import { type Pause, pacer } from "./pace.ts";
import { pngAddress } from "./png.ts";
import { type FigureOptions, PAGE, type Point, polyline, Sheet } from "./sheet.ts";
import { capitalised, counted, significant, viewTitle } from "./words.ts";

/** More names than this share cells. */
const MOST_CELLS = 600;
const SAMPLED_NAMES = 150;
const SHADES = 48;
const LEAST_LABEL_SIZE = 7;

/** Viridis, which reads the same to the colour-blind and in grey. */
const STOPS = [
  [68, 1, 84],
  [71, 45, 123],
  [59, 82, 139],
  [44, 114, 142],
  [33, 145, 140],
  [40, 174, 128],
  [94, 201, 98],
  [173, 220, 48],
  [253, 231, 37],
];
const shadeOf = scaleLinear(
  STOPS.map((_, stop) => (stop * (SHADES - 1)) / (STOPS.length - 1)),
  STOPS,
);
/** The first is for no data. */
const PALETTE = [[0, 0, 0], ...range(SHADES).map((shade) => shadeOf(shade).map(Math.round))];

/** The mean of each block of the ordered matrix, or NaN where it has no data. O(names^2). */
async function blockMeans({ values, order }: SquareMatrix, cells: number, pause: Pause): Promise<Float64Array> {
  const size = order.length;
  const cellOf = new Int32Array(size);
  for (const [place, name] of order.entries()) cellOf[name] = Math.floor((place * cells) / size);
  const [sums, counts] = [new Float64Array(cells ** 2), new Int32Array(cells ** 2)];
  const addRow = (row: number) => {
    const first = (cellOf[row] as number) * cells;
    for (let column = 0; column < size; column++) {
      const value = values[row * size + column] as number;
      if (Number.isNaN(value)) continue;
      const cell = first + (cellOf[column] as number);
      (sums[cell] as number) += value;
      (counts[cell] as number)++;
    }
  };
  for (let row = 0; row < size; row++) {
    addRow(row);
    await pause();
  }
  return sums.map((sum, cell) => sum / (counts[cell] as number));
}

/** Without the diagonal and the outliers, which would leave all other cells one colour. */
function colourSpan(means: Float64Array, cells: number): Span {
  const picked = range(0, cells, Math.ceil(cells / SAMPLED_NAMES));
  const sample = picked.flatMap((row) =>
    picked.filter((column) => column !== row).map((column) => means[row * cells + column] as number),
  );
  const finite = sample.filter(Number.isFinite);
  const [low = 0, high = 0] = [0.01, 0.997].map((share) => quantile(finite, share));
  return low < high ? [low, high] : [0, Math.max(1, high)];
}

/** A few cells are repeated into many pixels, since some programs blur a picture when they enlarge it. */
function pictureOf(means: Float64Array, cells: number, [low, high]: Span): Promise<string> {
  const shades = new Uint8Array(means.length).map((_, cell) => {
    const shade = Math.floor((((means[cell] as number) - low) / (high - low)) * SHADES);
    return Number.isNaN(shade) ? 0 : 1 + Math.max(0, Math.min(SHADES - 1, shade));
  });
  const repeats = Math.ceil(MOST_CELLS / 2 / cells);
  const side = cells * repeats;
  const cellAt = (pixel: number) => Math.floor(pixel / side / repeats) * cells + Math.floor((pixel % side) / repeats);
  return pngAddress(
    new Uint8Array(side ** 2).map((_, pixel) => shades[cellAt(pixel)] as number),
    side,
    PALETTE,
  );
}

/** Hatches a square. It shows wherever the picture over it has no data. */
function hatch(sheet: Sheet, [x, y]: Point, side: number): void {
  const strokes = range(4, 2 * side, 4).map((reach) => {
    const [near, far] = [Math.max(0, reach - side), Math.min(reach, side)];
    return polyline([
      [x + near, y + far],
      [x + far, y + near],
    ]);
  });
  sheet.stroke(strokes.join(""), { colour: "grey", width: 0.5 });
}

function drawKey(sheet: Sheet, left: number, [low, high]: Span, hasGaps: boolean): void {
  const [width, y] = [144, sheet.top + 12];
  for (const [shade, colour] of PALETTE.slice(1).entries()) {
    const start = (shade * width) / SHADES;
    sheet.add("rect", { x: left + start, y, width: width - start, height: 10, fill: `rgb(${colour})` });
  }
  sheet.text([left, y + 20], low > 0 ? `≤ ${significant(low)}` : "0", { size: 10 });
  sheet.text([left + width, y + 20], `≥ ${significant(high)}`, { size: 10, anchor: "end" });
  if (hasGaps) {
    sheet.box([left + width + 16, y], [10, 10], { ...RULE, hollow: true });
    hatch(sheet, [left + width + 16, y], 10);
    sheet.text([left + width + 32, y + 5], "No data");
  }
  sheet.top = y + 28;
}

/** `view` is for the title. Names are printed where they fit. The picture is the SVG's only `image`. */
export async function heatMapFigure(
  matrix: SquareMatrix,
  options: FigureOptions & { view?: string } = {},
): Promise<string> {
  const { view } = options;
  const names = matrix.order.map((index) => matrix.names[index] ?? "");
  const cells = Math.min(names.length, MOST_CELLS);
  const things = counted(names.length, view === "diseases" ? "disease" : view ? "miRNA" : "name");
  const binned = cells < names.length ? " Each cell is the mean of a block of neighbours." : "";
  const subtitle = `${things} on both axes, ordered by average-linkage clustering.${binned}`;
  const title = view ? `${capitalised(viewTitle(view))} similarity` : "Similarity";
  const sheet = new Sheet(options, { title, subtitle, width: PAGE });
  if (cells === 0) return sheet.finishEmpty("There is nothing to compare.");

  const pause = pacer();
  const means = await blockMeans(matrix, cells, pause);
  await pause();
  const span = colourSpan(means, cells);
  await pause();
  const href = await pictureOf(means, cells, span);

  const type = { size: Math.min(10, (sheet.width * 0.8) / names.length) };
  const labels = type.size < LEAST_LABEL_SIZE ? [] : names.map((name) => fitted(name, sheet.width * 0.22, type));
  const gutter = max(labels, (label) => textWidth(label, type) + 5) ?? 0;
  const side = Math.min(sheet.width - gutter, Math.max(240, 40 * cells));
  const [x, y] = [sheet.left + gutter, sheet.top];
  const hasGaps = means.some(Number.isNaN);
  if (hasGaps) hatch(sheet, [x, y], side);
  sheet.add("image", { x, y, width: side, height: side, href, style: "image-rendering:pixelated" });
  for (const [place, label] of labels.entries()) {
    const along = ((place + 0.5) * side) / labels.length;
    sheet.text([x - 4, y + along], label, { ...type, anchor: "end" });
    sheet.text([x + along, y + side + 4], label, { ...type, anchor: "end", turn: -90 });
  }
  sheet.top += side + gutter;
  drawKey(sheet, Math.min(x, sheet.right - 220), span, hasGaps);
  return sheet.finish(`A heat map of ${subtitle} Colours run from ${span.map(significant).join(" to ")}.`);
}
