/** Nodes and edges: where they go, and how they are drawn. */
import { extent } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Entity } from "../generated/api.ts";
import { fitted, textWidth } from "./lettering.ts";
import { COLUMN, type FigureOptions, type LegendEntry, type Point, polyline, Sheet } from "./sheet.ts";
import type { Look } from "./theme.ts";
import { counted } from "./words.ts";

export interface GraphNode {
  name: string;
  /** In any unit. Unless every node has a place, they are laid out by their edges. */
  x?: number;
  y?: number;
  /** By default "mirna". */
  kind?: Entity;
  /** Drawn larger, and in bold. */
  marked?: boolean;
}

export interface GraphEdge {
  /** Places in the list of nodes. */
  from: number;
  to: number;
  /** By imputation. */
  added?: boolean;
  /** Drawn heavier. */
  marked?: boolean;
}

export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

const STEPS = 200;
const MOST_LABELS = 30;
const LABEL = { size: 10 };

export const EDGE_KINDS = {
  original: { label: "Original edge", look: { colour: "grey", width: 1.1 }, as: "line" },
  added: { label: "Added by imputation", look: { colour: "orange", width: 1.1, dash: "3 2" }, as: "line" },
} satisfies Record<string, LegendEntry>;

export const NODE_KINDS: Record<Entity, LegendEntry> = {
  mirna: { label: "miRNA", look: { colour: "blue" }, as: "point" },
  disease: { label: "Disease", look: { colour: "green", shape: "square" }, as: "point" },
  drug: { label: "Drug", look: { colour: "purple", shape: "diamond" }, as: "point" },
};

/** A force layout, the same on every run. It yields its one list of places after each step. Added edges pull little. */
export function* layoutSteps({ nodes, edges }: Graph): Generator<{ x?: number; y?: number }[]> {
  const places = nodes.map((): { x?: number; y?: number } => ({}));
  const springs = forceLink(edges.map(({ from, to, added }) => ({ source: from, target: to, added })));
  const usual = springs.strength();
  springs.strength((spring, index, all) => usual(spring, index, all) * (spring.added ? 0.08 : 1));
  const simulation = forceSimulation(places)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / STEPS))
    .force("springs", springs)
    .force("charge", forceManyBody().strength(-70))
    .force("room", forceCollide(9))
    .force("x", forceX().strength(0.12))
    .force("y", forceY().strength(0.12));
  for (let step = 0; step < STEPS; step++) {
    simulation.tick();
    yield places;
  }
}

/** All edges of one look are one path, which keeps the file small. `opacity` is for those that are not marked. */
export function drawEdges(sheet: Sheet, edges: GraphEdge[], points: Point[], opacity: number): void {
  for (const marked of [false, true]) {
    for (const added of [true, false]) {
      const alike = edges.filter((edge) => !edge.added === !added && !edge.marked === !marked);
      const look: Look = EDGE_KINDS[added ? "added" : "original"].look;
      const lines = alike.map(({ from, to }) => polyline([points[from], points[to]].map((end) => end ?? [0, 0])));
      const weight: Partial<Look> = marked ? { width: 1.8, colour: added ? look.colour : "ink" } : { opacity };
      sheet.stroke(lines.join(""), { ...look, ...weight });
    }
  }
}

/** Draws a graph whose nodes have places, stretched over the sheet's width and `height`. */
export function drawGraph(sheet: Sheet, { nodes, edges }: Graph, height: number): void {
  const labelled = nodes.length <= MOST_LABELS;
  const inset = labelled ? 24 : 8;
  const stretch = (axis: "x" | "y", start: number, length: number) => {
    const [low = 0, high = 0] = extent(nodes, (node) => node[axis]);
    return (node: GraphNode) =>
      start + inset + (length - 2 * inset) * (high > low ? ((node[axis] ?? 0) - low) / (high - low) : 0.5);
  };
  const [x, y] = [stretch("x", sheet.left, sheet.width), stretch("y", sheet.top, height)];
  drawEdges(
    sheet,
    edges,
    nodes.map((node) => [x(node), y(node)]),
    labelled ? 0.9 : 0.6,
  );
  for (const node of nodes) {
    const radius = (labelled ? 5 : nodes.length > 150 ? 1.6 : 2.4) + (node.marked ? 2.5 : 0);
    sheet.point([x(node), y(node)], NODE_KINDS[node.kind ?? "mirna"].look, radius, node.name);
    if (!labelled && !node.marked) continue;
    const style = { ...LABEL, bold: node.marked, anchor: "middle", halo: true } as const;
    const label = fitted(node.name, 110, style);
    const half = textWidth(label, style) / 2;
    sheet.text(
      [Math.max(sheet.left + half, Math.min(sheet.right - half, x(node))), y(node) + radius + 8],
      label,
      style,
    );
  }
  sheet.top += height;
}

export const placed = (graph: Graph, places: { x?: number; y?: number }[]): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node, index) => ({ ...node, x: places[index]?.x, y: places[index]?.y })),
});

/** A graph of a few dozen nodes. */
export function graphFigure(graph: Graph & { title: string; subtitle?: string }, options: FigureOptions = {}): string {
  const { nodes, edges, title, subtitle } = graph;
  const sheet = new Sheet(options, { title, subtitle, width: COLUMN });
  const hasPlaces = nodes.every(({ x, y }) => x !== undefined && y !== undefined);
  drawGraph(
    sheet,
    hasPlaces ? graph : placed(graph, [...layoutSteps(graph)][0] ?? []),
    Math.min(340, sheet.width * 0.85),
  );
  const kinds = new Set(nodes.map(({ kind = "mirna" }) => NODE_KINDS[kind]));
  const legend = [
    ...(kinds.size > 1 ? kinds : []),
    ...(edges.some(({ added }) => added) ? Object.values(EDGE_KINDS) : []),
  ];
  if (legend.length > 0) sheet.legend(legend);
  const pairs = edges.map(
    ({ from, to, added }) => `${nodes[from]?.name} and ${nodes[to]?.name}${added ? " (added)" : ""}`,
  );
  return sheet.finish(`${counted(nodes.length, "node")} and ${counted(edges.length, "edge")}: ${pairs.join("; ")}.`);
}
