/** A view's network before and after imputation, in one layout. */
import { greatest, max, range } from "d3-array";
import { MircauseError } from "../errors.ts";
import type { SquareMatrix } from "../similarity.ts";
import {
  drawEdges,
  drawGraph,
  EDGE_KINDS,
  type Graph,
  type GraphEdge,
  layoutSteps,
  NODE_KINDS,
  placed,
} from "./graph.ts";
import { fitted, textWidth } from "./lettering.ts";
import { type Pause, pacer } from "./pace.ts";
import { type FigureOptions, PAGE, type Point, Sheet } from "./sheet.ts";
import { capitalised, counted, percent, significant, viewTitle, whole } from "./words.ts";

/** Past either of these, the whole network is a tangle. */
const MOST_NODES = 400;
const MOST_EDGES = 1500;
const MOST_NEIGHBOURS = 32;
const [NONE, ORIGINAL, ADDED] = [0, 1, 2];

/** An edge in either direction joins two miRNAs. */
function edgeKind({ values, names }: SquareMatrix, one: number, other: number): number {
  const there = values[one * names.length + other] as number;
  const back = values[other * names.length + one] as number;
  return one === other ? NONE : there === ORIGINAL || back === ORIGINAL ? ORIGINAL : Math.max(there, back);
}

/** How many edges lead from each miRNA. O(names^2). */
async function degreesOf({ values, names }: SquareMatrix, pause: Pause): Promise<number[]> {
  const degrees = [];
  for (let row = 0; row < names.length; row++) {
    degrees.push(
      values.subarray(row * names.length, (row + 1) * names.length).reduce((count, kind) => count + Math.sign(kind), 0),
    );
    await pause();
  }
  return degrees;
}

function subgraph(matrix: SquareMatrix, members: number[]): Graph {
  const edges: GraphEdge[] = [];
  for (const [from, one] of members.entries()) {
    for (let to = from + 1; to < members.length; to++) {
      const kind = edgeKind(matrix, one, members[to] as number);
      if (kind !== NONE) edges.push({ from, to, added: kind === ADDED });
    }
  }
  return { nodes: members.map((member) => ({ name: matrix.names[member] ?? "" })), edges };
}

interface Drawing {
  caption: string;
  graph: Graph;
  draw(sheet: Sheet, graph: Graph): void;
}

/** Nothing, if there is too much to draw. */
async function wholeNetwork(matrix: SquareMatrix, degrees: number[], pause: Pause): Promise<Drawing | undefined> {
  const linked = matrix.order.filter((member) => degrees[member]);
  if (linked.length > MOST_NODES) return undefined;
  let graph = subgraph(matrix, linked);
  if (graph.edges.length > MOST_EDGES) return undefined;
  for (const places of layoutSteps(graph)) {
    graph = placed(graph, places);
    await pause();
  }
  const isolated = matrix.names.length - linked.length;
  return {
    caption: `${counted(linked.length, "miRNA")}${isolated > 0 ? `; ${whole(isolated)} more have no edge` : ""}.`,
    graph,
    draw: (sheet, shown) => drawGraph(sheet, shown, Math.min(sheet.width, 420)),
  };
}

/** The first node in the middle, and the others in a ring, with their names pointing outwards. */
function drawRing(sheet: Sheet, { nodes, edges }: Graph): void {
  const type = { size: 9 };
  const side = Math.min(sheet.width, 440);
  const labels = nodes.slice(1).map(({ name }) => fitted(name, side * 0.22, type));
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
    nodes.length > 20 ? 0.25 : 0.45,
  );
  for (const [index, point] of points.entries())
    sheet.point(point, NODE_KINDS.mirna.look, index === 0 ? 7 : 3, nodes[index]?.name);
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

/** Too many neighbours are thinned evenly, so that old and new ones keep their proportions. */
function neighbourhood(matrix: SquareMatrix, centre: number): Drawing {
  const [old = [], gained = []] = [ORIGINAL, ADDED].map((kind) =>
    matrix.order.filter((other) => edgeKind(matrix, centre, other) === kind),
  );
  const all = [...old, ...gained];
  const count = Math.min(all.length, MOST_NEIGHBOURS);
  const shown = range(count).map((place) => all[Math.floor(((place + 0.5) * all.length) / count)] as number);
  const facts = [
    `${matrix.names[centre]}, in the middle, has ${counted(old.length, "neighbour")}`,
    gained.length > 0 && ` and gains ${whole(gained.length)}`,
    count < all.length && `; an even sample of ${count} is drawn`,
  ];
  return { caption: `${facts.filter(Boolean).join("")}.`, graph: subgraph(matrix, [centre, ...shown]), draw: drawRing };
}

/** The miRNA whose neighbours come nearest to filling a ring. */
const fittingCentre = (degrees: number[]) =>
  greatest(range(degrees.length), (member) =>
    degrees[member] ? -Math.abs(degrees[member] - MOST_NEIGHBOURS / 2) : Number.NEGATIVE_INFINITY,
  ) ?? 0;

/**
 * `matrix` is a similarity of the form "imputed" or "network", and `view` is for the title. It shows the neighbours of
 * the miRNA `around`; without one, the whole network, or if that is too large or dense, a miRNA of its own choice.
 */
export async function networkFigure(
  matrix: SquareMatrix,
  options: FigureOptions & { view?: string; around?: string } = {},
): Promise<string> {
  const { view, around } = options;
  if (!matrix.network) throw new MircauseError("option", 'A network figure needs the form "imputed" or "network".');
  if (around !== undefined && !matrix.names.includes(around)) {
    throw new MircauseError("option", `The network has no miRNA "${around}".`);
  }
  const { threshold, density, imputedDensity } = matrix.network;
  const title = view ? `${capitalised(viewTitle(view))} network` : "Network";
  const rule =
    threshold === undefined
      ? "The network as it was given."
      : `Joined at a similarity of ${significant(threshold)} or more.`;
  if (imputedDensity === 0)
    return new Sheet(options, { title, subtitle: rule, width: PAGE }).finishEmpty("It has no edges.");

  const pause = pacer();
  const degrees = await degreesOf(matrix, pause);
  const entire = around === undefined ? await wholeNetwork(matrix, degrees, pause) : undefined;
  const { caption, graph, draw } =
    entire ?? neighbourhood(matrix, around === undefined ? fittingCentre(degrees) : matrix.names.indexOf(around));

  const sheet = new Sheet(options, { title, subtitle: `${rule} ${caption}`, width: PAGE });
  const joined = (share: number) => `${percent(share)} of all pairs joined`;
  const panels =
    imputedDensity > density
      ? [
          { heading: `Before imputation: ${joined(density)}`, edges: graph.edges.filter(({ added }) => !added) },
          { heading: `After imputation: ${joined(imputedDensity)}`, edges: graph.edges },
        ]
      : [{ heading: joined(density), edges: graph.edges }];
  sheet.panels(panels, 290, ({ heading, edges }) => {
    sheet.paragraph(heading, { bold: true });
    sheet.top += 4;
    draw(sheet, { ...graph, edges });
  });
  if (panels.length > 1) sheet.legend(Object.values(EDGE_KINDS));
  return sheet.finish(`${rule} ${caption} ${panels.map(({ heading }) => heading).join(". ")}.`);
}
