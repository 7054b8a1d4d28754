import type { LessonNetwork, LessonWorld } from "mircause";
import { Slider } from "../../ui/controls.tsx";
import { counted, decimal, percent } from "../../ui/format.ts";
import { familyOf, Network, pairName } from "../drawings/network.tsx";
import { Drawing, Line, WIDTH } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { cell, joinedPairs, pairsOf, sum } from "../matrix.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

const LOWEST = 0.64;
const HIGHEST = 0.95;
const FLOOR = 268;
const x = (similarity: number) => 10 + ((WIDTH - 20) * (similarity - LOWEST)) / (HIGHEST - LOWEST);

const related = (world: LessonWorld, [a, b]: [number, number]) => familyOf(world, a) === familyOf(world, b);

/** One mark per pair, stacked by hundredths of similarity. */
function Pairs({ world, network, threshold }: { world: LessonWorld; network: LessonNetwork; threshold: number }) {
  const heights = new Map<number, number>();
  const marks = pairsOf(network.similarity).map((pair) => {
    const similarity = cell(network.similarity, ...pair);
    const stack = Math.floor(100 * similarity + 1e-9);
    const height = (heights.get(stack) ?? 0) + 1;
    heights.set(stack, height);
    return { pair, similarity, left: x((stack + 0.5) / 100) - 4.5, top: FLOOR - 13 * height };
  });
  return (
    <Drawing label={`The similarities of all ${marks.length} pairs, cut at ${threshold}.`} height={304}>
      <rect class="kept" x={x(threshold)} y={8} width={x(HIGHEST) - x(threshold)} height={FLOOR - 8} />
      <Line from={[x(LOWEST), FLOOR]} to={[x(HIGHEST), FLOOR]} kind="axis" />
      <Line from={[x(threshold), 8]} to={[x(threshold), FLOOR]} kind="cursor" />
      {threshold < 0.9 && (
        <text class="note start" x={x(threshold) + 8} y={22}>
          edges →
        </text>
      )}
      {marks.map(({ pair, similarity, left, top }) => (
        <rect
          key={String(pair)}
          class={related(world, pair) ? "pair related" : "pair"}
          data-kept={cell(network.edges, ...pair) === 1}
          {...{ x: left, y: top, width: 9, height: 9, rx: related(world, pair) ? 4.5 : 0 }}
        >
          <title>{`${pairName(world, pair)}: ${decimal(similarity)}`}</title>
        </rect>
      ))}
      {[0.7, 0.8, 0.9].map((tick) => (
        <text key={tick} class="note" x={x(tick)} y={FLOOR + 12}>
          {tick}
        </text>
      ))}
      <text class="note" x={WIDTH / 2} y={FLOOR + 28}>
        Sequence similarity
      </text>
    </Drawing>
  );
}

function Body({ world }: Scene) {
  const { settings, set, show } = useSettings({ threshold: world.threshold });
  return (
    <Bench
      live={useLive("lessonNetwork", settings)}
      show={show}
      controls={
        <Slider
          label="Threshold"
          min={LOWEST}
          max={HIGHEST}
          format={(value) => decimal(value, 2)}
          value={settings.threshold}
          onChange={(threshold) => set({ threshold })}
        />
      }
      reading={({ edges, density }) => {
        const pairs = joinedPairs(edges);
        return (
          <>
            <b>{counted(pairs.length, "edge")}</b>, or {percent(density, 0)} of all pairs. Between families:{" "}
            <b>{pairs.filter((pair) => !related(world, pair)).length}</b>. miRNAs left alone:{" "}
            <b>{edges.filter((row) => sum(row) === 0).length}</b>.
          </>
        );
      }}
      tries={[
        ["Lower the threshold to what unrelated sequences score. Can you still see the families?", { threshold: 0.7 }],
        ["Raise it until no edge joins two families. What else is lost?", { threshold: 0.82 }],
        ["Find the highest threshold that leaves no miRNA alone.", { threshold: 0.77 }],
      ]}
      takeAway="A network is a choice, not a measurement. A few hundredths separate a tangle from scattered pieces, so always look at how dense yours is."
    >
      {(network, { threshold }) => (
        <>
          <Panel title="The network." note="The letter of a name is its family.">
            <Network world={world} edges={network.edges} />
          </Panel>
          <Panel title="Every pair." note="Circles are within a family, squares between two.">
            <Pairs {...{ world, network, threshold }} />
          </Panel>
        </>
      )}
    </Bench>
  );
}

export const threshold: Step = {
  path: "threshold",
  tab: "Network",
  title: "From similarities to a network",
  lead: "Twelve miRNAs make 66 pairs, and each pair has a similarity. To get a network, draw an edge wherever the similarity reaches a threshold, and forget the rest.",
  Body,
};
