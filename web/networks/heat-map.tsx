import { type FigureOptions, heatMapFigure, type Similarity, type SquareMatrix } from "mircause";
import { useCallback, useState } from "preact/hooks";
import { Figure } from "../figures/figure.tsx";
import { runTask } from "../state/task.ts";
import { download } from "../ui/download.ts";
import { score } from "../ui/format.ts";
import { NameInput } from "./name-input.tsx";

/** A view's matrix, and the way to export it. */
export interface Inspected {
  view: string;
  similarity: Similarity;
  matrix: SquareMatrix;
}

type Pair = [row?: string, column?: string];

/** The two names under the pointer, if it is over the map's picture. */
function pairAt({ target, clientX, clientY }: PointerEvent, { names, order }: SquareMatrix): Pair | undefined {
  if (!(target instanceof SVGImageElement)) return undefined;
  const { left, top, width, height } = target.getBoundingClientRect();
  const nameAt = (share: number) => names[order[Math.floor(share * order.length)] ?? -1];
  return [nameAt((clientY - top) / height), nameAt((clientX - left) / width)];
}

function ReadOut({ matrix: { names, values }, pair: [row, column] }: { matrix: SquareMatrix; pair: Pair }) {
  if (row === undefined || column === undefined) {
    return (
      <>
        <strong>–</strong>
        <small>Point at the map to read a similarity, or name a pair below.</small>
      </>
    );
  }
  const value = values[names.indexOf(row) * names.length + names.indexOf(column)] ?? Number.NaN;
  return (
    <>
      <strong>{Number.isNaN(value) ? "No data" : score(value)}</strong>
      <span>{row}</span>
      <span>{column}</span>
    </>
  );
}

export function HeatMap({ view, similarity, matrix }: Inspected) {
  const [pointed, setPointed] = useState<Pair>();
  const [typed, setTyped] = useState<Pair>([]);
  const draw = useCallback((look: FigureOptions) => heatMapFigure(matrix, { ...look, view }), [matrix, view]);
  const point = (event: PointerEvent) => setPointed(pairAt(event, matrix));
  const save = () =>
    runTask("Writing the matrix", async (control) =>
      download(`${view}-similarity.tsv`, await similarity.export("tsv", control)),
    );
  return (
    <div class="bench reversed">
      <div
        class="heat-map"
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
      >
        <Figure name={`${view}-heat-map`} draw={draw} />
      </div>
      <div class="card stack">
        <output class="read-out" aria-live={pointed ? "off" : "polite"}>
          <ReadOut matrix={matrix} pair={pointed ?? typed} />
        </output>
        <NameInput label="Row" names={matrix.names} onChange={(row) => setTyped([row, typed[1]])} />
        <NameInput label="Column" names={matrix.names} onChange={(column) => setTyped([typed[0], column])} />
        <button type="button" onClick={save}>
          Download the matrix
        </button>
      </div>
    </div>
  );
}
