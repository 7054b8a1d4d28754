import { type FigureOptions, networkFigure } from "mircause";
import { useCallback, useState } from "preact/hooks";
import { Figure } from "../figures/figure.tsx";
import { runTask } from "../state/task.ts";
import { download } from "../ui/download.ts";
import { percent, score } from "../ui/format.ts";
import { Stats } from "../ui/layout.tsx";
import type { Inspected } from "./heat-map.tsx";
import { NameInput } from "./name-input.tsx";

export function Network({ view, similarity, matrix }: Inspected) {
  const [around, setAround] = useState<string>();
  const draw = useCallback(
    (look: FigureOptions) => networkFigure(matrix, { ...look, view, around }),
    [matrix, view, around],
  );
  const { threshold, density = 0, imputedDensity = 0 } = matrix.network ?? {};
  const save = () =>
    runTask("Writing the edges", async (control) =>
      download(`${view}-edges.tsv`, await similarity.exportEdges("tsv", control)),
    );
  return (
    <div class="bench reversed">
      <Figure name={`${view}-network`} draw={draw} />
      <div class="card stack">
        <Stats
          items={[
            ["Density before", percent(density)],
            ["Density after", percent(imputedDensity)],
            ["Threshold", threshold === undefined ? "as given" : score(threshold)],
          ]}
        />
        <NameInput
          label="Neighbours of"
          names={matrix.names}
          help="Leave it empty for the whole network, if that is small enough to draw."
          onChange={setAround}
        />
        <button type="button" onClick={save}>
          Download edges for Cytoscape
        </button>
      </div>
    </div>
  );
}
