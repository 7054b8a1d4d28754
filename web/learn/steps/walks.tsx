import type { LessonChoices, LessonMove, LessonWalk } from "mircause";
import { Slider } from "../../ui/controls.tsx";
import { decimal, percent } from "../../ui/format.ts";
import { Network, placeOf } from "../drawings/network.tsx";
import { Bars, Line } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

const MOVES: Record<LessonMove, string> = {
  first: "first step",
  back: "back, 1/p",
  near: "near, 1",
  away: "away, 1/q",
};
const REMEMBERED_NODES = 20;

/** Halves and doubles, from 1/16 to 16. */
function Ratio({ label, value, onChange }: { label: string; value: number; onChange: (value: number) => void }) {
  return (
    <Slider
      {...{ label, min: -4, max: 4, step: 1 }}
      format={(power) => (power < 0 ? `1/${2 ** -power}` : String(2 ** power))}
      value={Math.log2(value)}
      onChange={(power) => onChange(2 ** power)}
    />
  );
}

/** The edges to the next nodes, each as thick as it is likely, and a ring around the node that the walk came from. */
function Ways({ path, choices }: Pick<LessonWalk & LessonChoices, "path" | "choices">) {
  const [current = 0, previous] = path.toReversed();
  const [cx, cy] = previous === undefined ? [] : placeOf(previous);
  return (
    <>
      {choices.map(({ node, chance }) => (
        <Line key={node} from={placeOf(current)} to={placeOf(node)} kind="way" width={2 + 16 * chance} />
      ))}
      {previous !== undefined && <circle class="previous" {...{ cx, cy, r: 24 }} />}
    </>
  );
}

function Body({ world, edges }: Scene) {
  const { settings, set, show } = useSettings({ path: [1, 3], p: 0.25, q: 4, seed: 1 });
  const live = useLive("lessonWalk", settings);
  const nameOf = (mirna?: number) => world.mirnas[mirna ?? 0] ?? "";

  // From the walk as it is shown, so that quick clicks cannot make a step that has no edge.
  const { asked = settings, value } = live.answer ?? {};
  const goTo = (mirna: number) => {
    const before = value?.choices.some(({ node }) => node === mirna) ? asked.path : [];
    set({ path: [...before, mirna].slice(-REMEMBERED_NODES), seed: asked.seed + 1 });
  };
  const drawn = value?.drawn;

  return (
    <Bench
      live={live}
      show={show}
      controls={
        <>
          <Ratio label="p: reluctance to go back" value={settings.p} onChange={(p) => set({ p })} />
          <Ratio label="q: reluctance to go away" value={settings.q} onChange={(q) => set({ q })} />
          <button type="button" class="primary" disabled={drawn === undefined} onClick={() => goTo(drawn as number)}>
            Take a random step
          </button>
        </>
      }
      reading={({ reach, walkLength }, { path }) => (
        <>
          The walk is at <b>{nameOf(path.at(-1))}</b>. With this p and q, a walk of {walkLength} nodes meets{" "}
          <b>{decimal(reach, 1)}</b> different miRNAs on average.
        </>
      )}
      tries={[
        ["Make a homebody, and take ten random steps. Where do you get to?", { p: 1 / 16, q: 16 }],
        ["Set p and q to 1. What has become of the walk's memory?", { p: 1, q: 1 }],
        ["Make an explorer. Which step from A4 is likeliest now?", { p: 4, q: 0.25 }],
      ]}
      takeAway="A low p and a high q keep a walk near home. So miRNAs that turn up in the same walks belong to the same neighbourhood, whether or not an edge joins them."
    >
      {({ choices }, { path }) => (
        <>
          <Panel title="The walk." note="Pick a neighbour to step there, or any other miRNA to start anew.">
            <Network world={world} edges={edges} picked={path.at(-1)} onPick={goTo}>
              <Ways path={path} choices={choices} />
            </Network>
          </Panel>
          <div class="stack">
            <Panel
              title={`The next step from ${nameOf(path.at(-1))}.`}
              note="Each chance is its weight over the sum of the weights."
            >
              <Bars
                label="Chances of the next step"
                bars={choices.map(({ node, move, chance }) => ({
                  label: nameOf(node),
                  note: MOVES[move],
                  length: chance,
                  value: percent(chance, 0),
                  tone: "strong",
                }))}
              />
              {choices.length === 0 && <p>There is none: this miRNA has no edges. Pick another.</p>}
            </Panel>
            <Panel title="The way so far." note="The node before this one has a dashed ring.">
              <ol class="trail">
                {path.map((mirna, index) => (
                  <li key={index}>{nameOf(mirna)}</li>
                ))}
              </ol>
            </Panel>
          </div>
        </>
      )}
    </Bench>
  );
}

export const walks: Step = {
  path: "walks",
  tab: "Walks",
  title: "A random walk with a memory",
  lead: "node2vec explores a network by short random walks that remember where they have just been. A step back has weight 1/p, a step to a neighbour of the node before has weight 1, and a step farther away has weight 1/q.",
  Body,
};
