import type { LessonDrugScores, LessonDrugWalk, LessonWorld } from "mircause";
import { Check, Slider } from "../../ui/controls.tsx";
import { decimal, listed, percent } from "../../ui/format.ts";
import { familyOf } from "../drawings/network.tsx";
import { Bars, Drawing, NameBox, type Point, Shape, WIDTH } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { cell } from "../matrix.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

const HEIGHT = 396;
const BOX = { width: 96, height: 42 };
const RADIUS = 14.5;
const NAMED_CARRIERS = 3;

/** Level at both ends, so that it passes no other node. */
const curve = (from: Point, to: Point) => {
  const middle = (from[0] + to[0]) / 2;
  return `M${from}C${middle},${from[1]} ${middle},${to[1]} ${to}`;
};

/** The places of one layer's names, evenly spread from top to bottom. */
const column =
  (x: number, names: string[]) =>
  (index: number): Point => [x, (HEIGHT * (index + 0.5)) / names.length];

interface LayersProps {
  world: LessonWorld;
  scores: LessonDrugScores;
  walk: LessonDrugWalk;
  onPick: (change: Partial<LessonDrugWalk>) => void;
}

function Layers({ world, scores, walk: { drug, disease }, onPick }: LayersProps) {
  const mirnaAt = column(WIDTH / 2, world.mirnas);
  const ends = [
    {
      kind: "drug",
      names: world.drugs,
      picked: drug,
      inward: 1,
      weights: scores.drugSide[drug] ?? [],
      known: world.drugMirna[drug] ?? [],
    },
    {
      kind: "disease",
      names: world.diseases,
      picked: disease,
      inward: -1,
      weights: scores.diseaseSide.map((row) => row[disease] ?? 0),
      known: world.causal.map((row) => row[disease]),
    },
  ];
  return (
    <Drawing label="Drugs, miRNAs and diseases" height={HEIGHT} buttons>
      {ends.map(({ kind, names, picked, inward, weights, known }) => {
        const at = column(WIDTH / 2 - inward * (WIDTH / 2 - BOX.width / 2 - 4), names);
        const [x, y] = at(picked);
        return (
          <g key={kind}>
            {weights.map((weight, mirna) => (
              <path
                key={mirna}
                class={known[mirna] ? "link known" : "link inferred"}
                d={curve([x + (inward * BOX.width) / 2, y], [WIDTH / 2 - inward * RADIUS, mirnaAt(mirna)[1]])}
                style={{ strokeWidth: weight && (7 * weight) / Math.max(...weights) }}
              />
            ))}
            {names.map((name, index) => (
              <Shape
                key={name}
                at={at(index)}
                kind="term"
                picked={index === picked}
                onPick={() => onPick({ [kind]: index })}
              >
                <NameBox name={name} {...BOX} />
              </Shape>
            ))}
          </g>
        );
      })}
      {world.mirnas.map((name, mirna) => (
        <Shape key={name} at={mirnaAt(mirna)} kind={`mirna small family-${familyOf(world, mirna)}`}>
          <circle r={RADIUS} />
          <text>{name}</text>
        </Shape>
      ))}
    </Drawing>
  );
}

function Body({ world }: Scene) {
  const { settings, set, show } = useSettings({ drug: 0, disease: 0, steps: 0, alpha: 0.8, allPairs: false });
  return (
    <Bench
      live={useLive("lessonDrugs", settings)}
      show={show}
      controls={
        <>
          <Slider label="Steps" max={8} step={1} value={settings.steps} onChange={(steps) => set({ steps })} />
          <Slider
            label="α: share that moves on"
            step={0.05}
            format={(value) => decimal(value, 2)}
            value={settings.alpha}
            onChange={(alpha) => set({ alpha })}
          />
          <Check
            label="Use weak similarities too"
            value={settings.allPairs}
            onChange={(allPairs) => set({ allPairs })}
          />
        </>
      }
      reading={({ carriers }, { drug, disease }) => {
        const named = carriers
          .filter(({ share }) => share >= 0.01)
          .slice(0, NAMED_CARRIERS)
          .map(({ mirna, share }) => `${world.mirnas[mirna]} (${percent(share, 0)})`);
        if (named.length === 0) return `No path leads from ${world.drugs[drug]} to ${world.diseases[disease]}.`;
        return (
          <>
            {world.drugs[drug]} reaches {world.diseases[disease]} through <b>{listed(named)}</b>
            {carriers.length > named.length && `, and ${carriers.length - named.length} more`}.
          </>
        );
      }}
      tries={[
        ["Phantomycin has no known miRNAs, but it resembles Fablomycin. Take one step.", { drug: 1, steps: 1 }],
        [
          "Take four steps over every similarity, however weak, as the published method does. Compare the drugs.",
          { steps: 4, allPairs: true },
        ],
        [
          "Now let everything move on. Does it still matter which drug you ask about?",
          { steps: 4, allPairs: true, alpha: 1 },
        ],
      ]}
      takeAway="A short walk lets a drug borrow from similar drugs. A long one forgets where it began, and gives every drug the same list. Before you believe a drug's list, look at another drug's."
    >
      {(scores, walk) => (
        <>
          <Panel
            title="Paths."
            note="Solid links are known, dashed ones come from the walk. Pick a drug and a disease."
          >
            <Layers {...{ world, scores, walk }} onPick={set} />
          </Panel>
          <Panel title="Scores." note="Each disease's share of a drug's total.">
            {world.drugs.map((drugName, drug) => (
              <div key={drugName} class="drug-scores">
                <strong>{drugName}</strong>
                <Bars
                  label={drugName}
                  bars={world.diseases.map((label, disease) => ({
                    label,
                    length: cell(scores.shares, drug, disease),
                    value: percent(cell(scores.shares, drug, disease), 0),
                    tone: drug === walk.drug && disease === walk.disease ? "strong" : undefined,
                  }))}
                />
              </div>
            ))}
          </Panel>
        </>
      )}
    </Bench>
  );
}

export const drugs: Step = {
  path: "drugs",
  tab: "Drugs",
  title: "From a drug to a disease",
  lead: "A drug that moves a miRNA may bear on the diseases of that miRNA. Few such links are known, so each step spreads them to similar drugs, miRNAs and diseases. A drug's score for a disease is the sum of all paths between them.",
  Body,
};
