import type { LessonFrame, LessonWorld } from "mircause";
import { Slider } from "../../ui/controls.tsx";
import { counted, decimal } from "../../ui/format.ts";
import { Edges, familyOf, Network } from "../drawings/network.tsx";
import { Drawing, Line, Shape, WIDTH } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { cell, joinedPairs, type Rows } from "../matrix.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

/** The miRNA whose score is read out. */
const FOLLOWED = 0;

/** Round-off can leave a zero just below itself. */
const scoreText = (score: number) => decimal(Math.abs(score), 2);

const flipped = (rows: Rows, row: number, column: number) =>
  rows.with(row, rows[row]?.with(column, 1 - cell(rows, row, column)) ?? []);

interface ScoresProps {
  world: LessonWorld;
  causal: Rows;
  frame: LessonFrame;
  disease: number;
  /** With a miRNA, its link to the disease is switched. */
  onPick: (disease: number, mirna?: number) => void;
}

/** Only the picked column's cells take the Tab key, or there would be sixty stops. */
function Scores({ world, causal, frame, disease, onPick }: ScoresProps) {
  return (
    <table class="lesson-scores">
      <thead>
        <tr>
          <td />
          {world.diseases.map((name, column) => (
            <th key={name} scope="col">
              <button type="button" aria-pressed={column === disease} onClick={() => onPick(column)}>
                {name}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {frame.groups.map((group, row) => (
          <tr key={row} data-merged={group === frame.groups[row - 1]}>
            <th scope="row">
              {world.mirnas[row]} {group !== row && <small>= {world.mirnas[group]}</small>}
            </th>
            {frame.scores[row]?.map((score, column) => (
              <td key={column} style={{ "--score": score }}>
                <button
                  type="button"
                  tabIndex={column === disease ? 0 : -1}
                  aria-label={`${scoreText(score)}: ${world.mirnas[row]} causes ${world.diseases[column]}`}
                  aria-pressed={cell(causal, row, column) === 1}
                  onClick={() => onPick(column, row)}
                >
                  {scoreText(score)}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each miRNA's score for one disease, over all strengths. */
function Paths(props: { world: LessonWorld; frames: LessonFrame[]; shown: number; disease: number }) {
  const { world, frames, shown, disease } = props;
  const x = (frame: number) => 32 + ((WIDTH - 48) * frame) / (frames.length - 1);
  const y = (score: number) => 104 - 92 * score;
  return (
    <Drawing label={`The scores for ${world.diseases[disease]} run together as the strength grows.`} height={134}>
      {[0, 1].map((score) => (
        <text key={score} class="note" x={8} y={y(score)}>
          {score}
        </text>
      ))}
      <text class="note start" x={x(0)} y={128}>
        weak
      </text>
      <text class="note end" x={x(frames.length - 1)} y={128}>
        strong
      </text>
      <Line from={[x(shown), 0]} to={[x(shown), 116]} kind="cursor" />
      {world.mirnas.map((name, mirna) => (
        <polyline
          key={name}
          class={`path family-${familyOf(world, mirna)}`}
          points={frames.map(({ scores }, frame) => [x(frame), y(cell(scores, mirna, disease))]).join(" ")}
        />
      ))}
      <Shape at={[x(shown), y(cell(frames[shown]?.scores ?? [], FOLLOWED, disease))]} kind="mirna small" picked>
        <circle r={12} />
        <text>{world.mirnas[FOLLOWED]}</text>
      </Shape>
    </Drawing>
  );
}

function Body({ world, edges }: Scene) {
  const { settings, set, show } = useSettings({ causal: world.causal, shown: 0, disease: 0 });
  const { causal, shown, disease } = settings;
  const live = useLive("lessonSmoothing", { causal });
  const { frames = [], usual = 0 } = live.answer?.value ?? {};
  const frame = frames[shown] as LessonFrame;
  const onPick: ScoresProps["onPick"] = (column, row) =>
    set({ disease: column, causal: row === undefined ? causal : flipped(causal, row, column) });
  return (
    <Bench
      live={live}
      show={show}
      controls={
        <Slider
          label="Strength of smoothing"
          {...{ max: frames.length - 1, step: 1 }}
          format={(index) => decimal(frames[index]?.strength, 2)}
          value={shown}
          onChange={(index) => set({ shown: index })}
        />
      }
      reading={() => (
        <>
          At strength {decimal(frame.strength, 2)}, the {world.mirnas.length} miRNAs have{" "}
          <b>{counted(new Set(frame.groups).size, "separate row")}</b>. {world.mirnas[FOLLOWED]} scores{" "}
          <b>{scoreText(cell(frame.scores, FOLLOWED, disease))}</b> for {world.diseases[disease]}.
        </>
      )}
      tries={[
        ["A1 has no known link to Dragon Fever. What does it score at the usual strength, 1?", { shown: usual }],
        ["Turn the strength right up. Which miRNA is the best candidate now?", { shown: frames.length - 1 }],
        [
          "At strength 1, report that B3 causes Troll Gout. Whose scores rise with it?",
          { shown: usual, disease: 4, causal: flipped(world.causal, 6, 4) },
        ],
      ]}
      takeAway="Smoothing turns known links into predictions by sharing them among neighbours. With too much, or too dense a network, all rows merge, and a score says only how common the disease is."
    >
      {(_, asked) => (
        <>
          <Panel title="Scores." note="A dot marks a known link. Pick a cell to add or remove one.">
            <Scores {...{ world, causal: asked.causal, frame, disease, onPick }} />
          </Panel>
          <div class="stack">
            <Panel title="Merged rows." note="A band joins miRNAs that have become one.">
              <Network world={world} edges={edges}>
                <Edges pairs={joinedPairs(edges).filter(([a, b]) => frame.groups[a] === frame.groups[b])} kind="band" />
              </Network>
            </Panel>
            <Panel title={`${world.diseases[disease]}.`} note="Each miRNA's score, at every strength.">
              <Paths {...{ world, frames, shown, disease }} />
            </Panel>
          </div>
        </>
      )}
    </Bench>
  );
}

export const smoothing: Step = {
  path: "smoothing",
  tab: "Smoothing",
  title: "Turning known links into scores",
  lead: "Each miRNA starts with a row of ones for the diseases it is known to cause, and zeros for the rest. Every edge then pulls two rows together, while the known links hold them back. A zero that rises is a prediction.",
  Body,
};
