import { curveFigure, type FigureOptions, type LessonVerdict } from "mircause";
import { useCallback } from "preact/hooks";
import { Figure } from "../../figures/figure.tsx";
import { Slider } from "../../ui/controls.tsx";
import { decimal, percent } from "../../ui/format.ts";
import { Drawing, WIDTH } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { type Rows, sum } from "../matrix.ts";
import { Bench, Panel, type Step, useSettings } from "../step.tsx";

const KNOBS = [
  ["biology", "Real biology"],
  ["attention", "Uneven attention"],
  ["leak", "Test links leaked"],
] as const;

function Links({ training, test, leaked }: LessonVerdict) {
  const size = (WIDTH - 4) / training.length;
  const square = (row: number, column: number) =>
    `M${3 + size * column} ${3 + size * row}h${size - 2}v${size - 2}h${2 - size}z`;
  const squares = (links: Rows) =>
    links.flatMap((cells, row) => cells.map((linked, column) => (linked ? square(row, column) : ""))).join("");
  const kinds = [
    { kind: "training", links: training, words: "to learn from" },
    { kind: "test", links: test, words: "to test on" },
    { kind: "leaked", links: leaked, words: "of them leaked" },
  ];
  return (
    <>
      <Drawing label="The links of the generated study" height={WIDTH}>
        <rect class="frame" x={0.5} y={0.5} width={WIDTH - 1} height={WIDTH - 1} />
        {kinds.map(({ kind, links }) => (
          <path key={kind} class={`links ${kind}`} d={squares(links)} />
        ))}
      </Drawing>
      <ul class="link-kinds">
        {kinds.map(({ kind, links, words }) => (
          <li key={kind} class={`links ${kind}`}>
            {sum(links.flat())} {words}
          </li>
        ))}
      </ul>
    </>
  );
}

function Curves({ verdict }: { verdict: LessonVerdict }) {
  const draw = useCallback(
    (options: FigureOptions) => {
      const runs = [
        { name: "Model", ...verdict.honest },
        { name: "Popularity alone", baseline: true, ...verdict.popularity },
        ...(sum(verdict.leaked.flat()) > 0 ? [{ name: "Model with the leak", ...verdict.leaky }] : []),
      ];
      const series = runs.map(({ name, auroc, roc, ...look }) => ({
        ...look,
        name: `${name}, AUROC ${decimal(auroc, 2)}`,
        x: [0, ...verdict.falsePositiveRates],
        y: [0, ...roc],
      }));
      return curveFigure({ title: "ROC curves on a synthetic study", series }, options);
    },
    [verdict],
  );
  return <Figure name="lesson-roc" draw={draw} />;
}

function Body() {
  const { settings, set, show } = useSettings({ biology: 0, attention: 0, leak: 0, seed: 1 });
  return (
    <Bench
      live={useLive("lessonTrial", settings)}
      show={show}
      controls={
        <>
          {KNOBS.map(([knob, label]) => (
            <Slider
              key={knob}
              label={label}
              step={0.05}
              format={(value) => percent(value, 0)}
              value={settings[knob]}
              onChange={(value) => set({ [knob]: value })}
            />
          ))}
          <button type="button" onClick={() => set({ seed: settings.seed + 1 })}>
            Another study
          </button>
        </>
      }
      reading={({ honest, leaky, popularity }, { leak }) => (
        <>
          The model's AUROC is <b>{decimal(honest.auroc, 2)}</b>
          {leak > 0 && <b>, or {decimal(leaky.auroc, 2)} with the leak</b>}. Popularity, which only counts links, gets{" "}
          <b>{decimal(popularity.auroc, 2)}</b>.
        </>
      )}
      tries={[
        [
          "With no biology at all, let some names be studied far more than others. Is the model good now?",
          { attention: 1 },
        ],
        ["Keep the links random, but leave half of the test links in what the model learns from.", { leak: 0.5 }],
        ["Now add real biology, and nothing else. How can you tell this success from the first?", { biology: 1 }],
      ]}
      takeAway="A high AUROC can come from biology, from fame or from a leak. Hide the test links before anything is computed, and judge a model by its lead over popularity, not over 0.5."
    >
      {(verdict) => (
        <>
          <Panel
            title="A larger study."
            note="Each mark links a miRNA (row) to a disease (column). Both come in five families, the most studied first."
          >
            <Links {...verdict} />
          </Panel>
          <Curves verdict={verdict} />
        </>
      )}
    </Bench>
  );
}

export const evaluation: Step = {
  path: "evaluation",
  tab: "Evaluation",
  title: "Is the model any good?",
  lead: "Hide a fifth of the known links, and see whether a model (here MDCAP) finds them. The AUROC is the chance that a hidden link outranks a pair with no link: 0.5 is guessing, and 1 is perfect. This study starts as pure noise.",
  Body,
};
