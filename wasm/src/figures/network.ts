/** A view's network before and after imputation, in one layout. */
import { greatest, range } from "d3-array";
import { MircauseError } from "../errors.ts";
import type { SquareMatrix } from "../similarity.ts";
import { drawGraph, drawRing, EDGE_KINDS, type Edge, type Graph, layOut } from "./graph.ts";
import { type Pause, pacer } from "./pace.ts";
import { type FigureOptions, PAGE, Sheet } from "./sheet.ts";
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
  const edges: Edge[] = [];
  for (const [from, one] of members.entries()) {
    for (let to = from + 1; to < members.length; to++) {
      const kind = edgeKind(matrix, one, members[to] as number);
      if (kind !== NONE) edges.push({ from, to, added: kind === ADDED });
    }
  }
  return { names: members.map((member) => matrix.names[member] ?? ""), edges };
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
  const graph = subgraph(matrix, linked);
  if (graph.edges.length > MOST_EDGES) return undefined;
  const places = await layOut(graph, pause);
  const isolated = matrix.names.length - linked.length;
  return {
    caption: `${counted(linked.length, "miRNA")}${isolated > 0 ? `; ${whole(isolated)} more have no edge` : ""}.`,
    graph,
    draw: (sheet, shown) => drawGraph(sheet, shown, places),
  };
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
