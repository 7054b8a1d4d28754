import type { LessonAncestry, LessonTerm, LessonWorld } from "mircause";
import { Select, Slider } from "../../ui/controls.tsx";
import { counted, decimal, listed } from "../../ui/format.ts";
import { Drawing, Fraction, Line, NameBox, type Point, Shape } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

// biome-ignore format: the diseases, then their ancestors
const PLACES: Point[] = [
  [47, 204], [47, 294], [142, 204], [238, 204], [333, 204],
  [94, 114], [190, 114], [286, 114], [190, 24],
];
const SIDES = ["first", "second"] as const;

const isShared = (term?: LessonTerm) => SIDES.every((side) => term?.[side] !== undefined);

function Tree({ world: { tree }, terms }: { world: LessonWorld; terms: LessonTerm[] }) {
  const place = (term: number) => PLACES[term] as Point;
  const sidesOf = (term: number) => SIDES.filter((side) => terms[term]?.[side] !== undefined);
  const nudged = ([x, y]: Point, side: string): Point => [x + (side === "first" ? -4 : 4), y];
  const branches = tree.parents.flatMap((parents, child) => parents.map((parent) => ({ child, parent })));
  const label = branches.map(({ child, parent }) => `${tree.terms[child]} is under ${tree.terms[parent]}`).join("; ");
  return (
    <Drawing label={label} height={318}>
      {branches.map(({ child, parent }) =>
        sidesOf(child).length === 0 ? (
          <Line key={`${child} ${parent}`} from={place(child)} to={place(parent)} kind="faint" />
        ) : (
          sidesOf(child).map((side) => (
            <Line key={side} from={nudged(place(child), side)} to={nudged(place(parent), side)} kind={side} />
          ))
        ),
      )}
      {tree.terms.map((name, term) => (
        <Shape key={name} at={place(term)} kind={`term ${sidesOf(term).join(" ")}`}>
          <NameBox name={name} width={88} height={42} />
        </Shape>
      ))}
    </Drawing>
  );
}

function Contributions({ world, ancestry }: { world: LessonWorld; ancestry: LessonAncestry }) {
  const rows = world.tree.terms.map((name, index) => ({ name, term: ancestry.terms[index] ?? {} }));
  return (
    <table class="contributions">
      <thead>
        <tr>
          <th scope="col">Term</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" class={`numeric ${side}`}>
              To the {side}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ term }) => Object.keys(term).length > 0)
          .map(({ name, term }) => (
            <tr key={name} data-shared={isShared(term)}>
              <th scope="row">
                {name} {isShared(term) && <small>shared</small>}
              </th>
              {SIDES.map((side) => (
                <td key={side} class="numeric">
                  {decimal(term[side])}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Body({ world }: Scene) {
  const { settings, set, show } = useSettings({ first: 0, second: 2, decay: 0.5 });
  const choices = world.diseases.map((name, index) => [index, name] as const);
  return (
    <Bench
      live={useLive("lessonDiseases", settings)}
      show={show}
      controls={
        <>
          <Select label="First disease" choices={choices} value={settings.first} onChange={(first) => set({ first })} />
          <Select
            label="Second disease"
            choices={choices}
            value={settings.second}
            onChange={(second) => set({ second })}
          />
          <Slider
            label="Kept at each step up"
            step={0.05}
            format={(value) => decimal(value, 2)}
            value={settings.decay}
            onChange={(decay) => set({ decay })}
          />
        </>
      }
      reading={({ terms, similarity }) => {
        const shared = world.tree.terms.filter((_, term) => isShared(terms[term]));
        return (
          <>
            They share {counted(shared.length, "term")} ({listed(shared)}), a similarity of <b>{decimal(similarity)}</b>
            .
          </>
        );
      }}
      tries={[
        ["Compare Dragon Fever with its own subtype. Why is the similarity not 1?", { second: 1 }],
        ["Dragon Cough has two parents. Does that bring it close to Troll Cough?", { first: 2, second: 3 }],
        ["Take two distant diseases, and keep everything at each step up. What happens?", { second: 4, decay: 1 }],
      ]}
      takeAway="Diseases are alike when they share near ancestors. That reflects how people have classified them, which need not be how they arise."
    >
      {(ancestry) => (
        <>
          <Panel title="The tree." note="Solid lines climb from the first disease, dashed ones from the second.">
            <Tree world={world} terms={ancestry.terms} />
          </Panel>
          <Panel title="What each term contributes." note="Similarity is the shared part of the total.">
            <Contributions world={world} ancestry={ancestry} />
            <p class="formula">
              <Fraction above={decimal(ancestry.shared)} below={decimal(ancestry.total)} /> ={" "}
              <b>{decimal(ancestry.similarity)}</b>
            </p>
          </Panel>
        </>
      )}
    </Bench>
  );
}

export const diseases: Step = {
  path: "diseases",
  tab: "Diseases",
  title: "How alike are two diseases?",
  lead: "Diseases have no sequence, but they have a place in a classification such as MeSH. A disease counts 1 towards its own meaning, and each step up the tree counts for less. Two diseases are as alike as the part that they share.",
  Body,
};
