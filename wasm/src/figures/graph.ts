/** Nodes and edges: where they go, and how they are drawn. */
import { extent, max } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { fitted, textWidth } from "./lettering.ts";
import type { Pause } from "./pace.ts";
import { type LegendEntry, type Point, polyline, type Sheet } from "./sheet.ts";
import type { Look } from "./theme.ts";

export interface Edge {
  /** Places in the list of names. */
  from: number;
  to: number;
  /** By imputation. */
  added: boolean;
  /** Drawn heavier. */
  marked?: boolean;
}

export interface Graph {
  names: string[];
  edges: Edge[];
}

const STEPS = 200;
const MOST_LABELS = 30;
const LABEL = { size: 10, anchor: "middle", halo: true } as const;

export const NODE: Look = { colour: "blue" };

export const EDGE_KINDS = {
  original: { label: "Original edge", look: { colour: "grey", width: 1.1 }, as: "line" },
  added: { label: "Added by imputation", look: { colour: "orange", width: 1.1, dash: "3 2" }, as: "line" },
} satisfies Record<string, LegendEntry>;

/** A force layout in the unit square, the same on every run. Added edges pull little, so the original groups show. */
export async function layOut({ names, edges }: Graph, pause: Pause): Promise<Point[]> {
  const nodes = names.map(() => ({ x: Number.NaN, y: Number.NaN }));
  const springs = forceLink(edges.map(({ from, to, added }) => ({ source: from, target: to, added })));
  const usual = springs.strength();
  springs.strength((spring, index, all) => usual(spring, index, all) * (spring.added ? 0.08 : 1));
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / STEPS))
    .force("springs", springs)
    .force("charge", forceManyBody().strength(-70))
    .force("room", forceCollide(9))
    .force("x", forceX().strength(0.12))
    .force("y", forceY().strength(0.12));
  for (let step = 0; step < STEPS; step++) {
    simulation.tick();
    await pause();
  }
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [extent(nodes, ({ x }) => x), extent(nodes, ({ y }) => y)];
  const share = (value: number, low: number, high: number) => (high > low ? (value - low) / (high - low) : 0.5);
  return nodes.map(({ x, y }) => [share(x, left, right), share(y, top, bottom)]);
}

/** All edges of one look are one path, which keeps the file small. `opacity` is for those that are not marked. */
export function drawEdges(sheet: Sheet, edges: Edge[], points: Point[], opacity: number): void {
  for (const marked of [false, true]) {
    for (const added of [true, false]) {
      const alike = edges.filter((edge) => edge.added === added && Boolean(edge.marked) === marked);
      const look: Look = EDGE_KINDS[added ? "added" : "original"].look;
      const lines = alike.map(({ from, to }) => polyline([points[from], points[to]] as Point[]));
      const weight: Partial<Look> = marked ? { width: 1.8, colour: added ? look.colour : "ink" } : { opacity };
      sheet.stroke(lines.join(""), { ...look, ...weight });
    }
  }
}

/** `places` are from layOut(). Names are printed if there are few, and otherwise show on hover. */
export function drawGraph(sheet: Sheet, { names, edges }: Graph, places: Point[]): void {
  const labelled = names.length <= MOST_LABELS;
  const [inset, radius] = labelled ? [24, 5] : [8, names.length > 150 ? 1.6 : 2.4];
  const height = Math.min(sheet.width, 420);
  const points = places.map(
    ([x, y]): Point => [
      sheet.left + inset + x * (sheet.width - 2 * inset),
      sheet.top + inset + y * (height - 2 * inset),
    ],
  );
  drawEdges(sheet, edges, points, labelled ? 0.9 : 0.6);
  for (const [node, [x, y]] of points.entries()) {
    sheet.point([x, y], NODE, radius, names[node]);
    if (!labelled) continue;
    const label = fitted(names[node] ?? "", 110, LABEL);
    const half = textWidth(label, LABEL) / 2;
    sheet.text([Math.max(sheet.left + half, Math.min(sheet.right - half, x)), y + radius + 8], label, LABEL);
  }
  sheet.top += height;
}

/** The first node in the middle, and the others in a ring, with their names pointing outwards. */
export function drawRing(sheet: Sheet, { names, edges }: Graph): void {
  const type = { size: 9 };
  const side = Math.min(sheet.width, 440);
  const labels = names.slice(1).map((name) => fitted(name, side * 0.22, type));
  const radius = side / 2 - 10 - (max(labels, (label) => textWidth(label, type)) ?? 0);
  const centre: Point = [(sheet.left + sheet.right) / 2, sheet.top + side / 2];
  // With an odd number of places, no edge across the ring runs through the middle and passes for a spoke.
  const degreesAt = (place: number) => (360 * (place + 0.5)) / (labels.length | 1) - 90;
  const at = (place: number, distance: number): Point => {
    const angle = (degreesAt(place) * Math.PI) / 180;
    return [centre[0] + distance * Math.cos(angle), centre[1] + distance * Math.sin(angle)];
  };
  const points = [centre, ...labels.map((_, place) => at(place, radius))];
  drawEdges(
    sheet,
    edges.map((edge) => ({ ...edge, marked: edge.from === 0 })),
    points,
    names.length > 20 ? 0.25 : 0.45,
  );
  for (const [index, point] of points.entries()) sheet.point(point, NODE, index === 0 ? 7 : 3, names[index]);
  for (const [place, label] of labels.entries()) {
    const flipped = degreesAt(place) > 90;
    sheet.text(at(place, radius + 7), label, {
      ...type,
      anchor: flipped ? "end" : "start",
      turn: degreesAt(place) - (flipped ? 180 : 0),
    });
  }
  sheet.top += side;
}
