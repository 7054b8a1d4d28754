import type { LessonWorld } from "mircause";
import type { ComponentChildren } from "preact";
import { joinedPairs, type Rows } from "../matrix.ts";
import { Drawing, Line, type Point, Shape } from "./parts.tsx";

/** The miRNAs keep their places from step to step, a family to a corner. */
// biome-ignore format: one family to a line
const PLACES: Point[] = [
  [28, 52], [118, 28], [58, 140], [148, 112],
  [238, 58], [334, 30], [256, 146], [352, 124],
  [312, 232], [204, 202], [222, 276], [104, 244],
];

export const placeOf = (mirna: number) => PLACES[mirna] as Point;

export const familyOf = (world: LessonWorld, mirna: number) => world.mirnas[mirna]?.[0];

export const pairName = (world: LessonWorld, pair: number[]) => pair.map((mirna) => world.mirnas[mirna]).join("–");

export function Edges({ pairs, kind }: { pairs: [number, number][]; kind: string }) {
  return pairs.map(([a, b]) => <Line key={`${a} ${b}`} from={placeOf(a)} to={placeOf(b)} kind={kind} />);
}

interface NetworkProps {
  world: LessonWorld;
  edges: Rows;
  picked?: number;
  onPick?: (mirna: number) => void;
  /** Drawn over the edges and under the nodes. */
  children?: ComponentChildren;
}

export function Network({ world, edges, picked, onPick, children }: NetworkProps) {
  const pairs = joinedPairs(edges);
  const label = `The network. Edges: ${pairs.map((pair) => pairName(world, pair)).join(", ") || "none"}.`;
  return (
    <Drawing label={label} height={304} buttons={onPick !== undefined}>
      <Edges pairs={pairs} kind="edge" />
      {children}
      {world.mirnas.map((name, mirna) => (
        <Shape
          key={name}
          at={placeOf(mirna)}
          kind={`mirna family-${familyOf(world, mirna)}`}
          picked={mirna === picked}
          onPick={onPick && (() => onPick(mirna))}
        >
          <circle r={18} />
          <text>{name}</text>
        </Shape>
      ))}
    </Drawing>
  );
}
