import type { LessonImputed, LessonWorld } from "mircause";
import { Slider } from "../../ui/controls.tsx";
import { counted, decimal, listed } from "../../ui/format.ts";
import { Edges, Network, pairName } from "../drawings/network.tsx";
import { type Bar, Bars } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { cell, joinedPairs, type Rows, sum } from "../matrix.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

const MOST_NAMED = 2;

/** The other miRNAs by their distance from one, nearest first, with a cut after as many as it has edges. */
function Nearest(props: { world: LessonWorld; edges: Rows; imputed: LessonImputed; mirna: number }) {
  const { world, edges, imputed, mirna } = props;
  const degree = sum(edges[mirna]);
  if (degree === 0) return <p>No walk reaches this miRNA, so it has no vector, and gains no edge.</p>;

  const others = world.mirnas
    .map((name, other) => ({ name, other, distance: cell(imputed.distances, mirna, other) }))
    .filter(({ other }) => other !== mirna && sum(edges[other]) > 0)
    .sort((a, b) => a.distance - b.distance);
  const farthest = others.at(-1)?.distance ?? 1;
  const bars = others.map(({ name, other, distance }): Bar => {
    const bar = { label: name, length: distance / farthest, value: decimal(distance) };
    if (cell(imputed.added, mirna, other)) return { ...bar, note: "new edge", tone: "new" };
    return cell(edges, mirna, other) ? { ...bar, note: "joined", tone: "strong" } : bar;
  });
  return (
    <div>
      <Bars label="Chosen" bars={bars.slice(0, degree)} />
      <p class="cut-off">
        It has {counted(degree, "edge")}, so it takes the nearest {degree}
      </p>
      <Bars label="Not chosen" bars={bars.slice(degree)} />
    </div>
  );
}

function Body({ world, edges }: Scene) {
  const { settings, set, show } = useSettings({ walksPerNode: 20, seed: 1, mirna: 3 });
  const { mirna, ...question } = settings;
  return (
    <Bench
      live={useLive("lessonImputation", question)}
      show={show}
      controls={
        <>
          <Slider
            label="Walks from each miRNA"
            {...{ min: 1, max: 40, step: 1 }}
            value={settings.walksPerNode}
            onChange={(walksPerNode) => set({ walksPerNode })}
          />
          <button type="button" onClick={() => set({ seed: settings.seed + 1 })}>
            Try another seed
          </button>
        </>
      }
      reading={({ added, votes, runs }, { seed }) => {
        const proposed = joinedPairs(votes);
        const named = proposed.map((pair) => `${pairName(world, pair)} (${cell(votes, ...pair)}×)`);
        return (
          <>
            Seed {seed} adds <b>{counted(joinedPairs(added).length, "edge")}</b>. Together, {runs} seeds add{" "}
            <b>{counted(proposed.length, "different edge")}</b>
            {named.length > 0 && named.length <= MOST_NAMED && `: ${listed(named)}`}.
          </>
        );
      }}
      tries={[
        ["Take only two walks from each miRNA. Would you trust the new edges?", { walksPerNode: 2 }],
        [
          "Go back to twenty and change the seed, the roll of the dice, a few times. Which edges keep coming back?",
          { seed: 2 },
        ],
        ["C4 belongs to family C. Can imputation find that out?", { mirna: 11 }],
      ]}
      takeAway="Imputation fills gaps that the network already surrounds. It adds no evidence, and part of what it adds is luck: believe an edge only if it survives a change of seed."
    >
      {(imputed) => (
        <>
          <Panel title="After imputation." note="Dashed edges are new. Pick a miRNA.">
            <Network world={world} edges={edges} picked={mirna} onPick={(picked) => set({ mirna: picked })}>
              <Edges pairs={joinedPairs(imputed.added)} kind="added" />
            </Network>
          </Panel>
          <Panel title={`Nearest to ${world.mirnas[mirna]}.`} note="Distances between the learned vectors.">
            <Nearest {...{ world, edges, imputed, mirna }} />
          </Panel>
        </>
      )}
    </Bench>
  );
}

export const imputation: Step = {
  path: "imputation",
  tab: "Imputation",
  title: "Guessing the missing edges",
  lead: "From the walks, each miRNA learns a list of numbers, a vector, that lies close to those of the miRNAs it keeps meeting. A miRNA with k edges is then joined to its k nearest. Most are its neighbours already; the rest are new.",
  Body,
};
