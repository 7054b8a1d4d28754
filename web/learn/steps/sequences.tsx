import type { LessonAlignment } from "mircause";
import { TextInput } from "../../ui/controls.tsx";
import { counted, decimal } from "../../ui/format.ts";
import { Bars, Fraction } from "../drawings/parts.tsx";
import { useLive } from "../live.ts";
import { Bench, Panel, type Scene, type Step, useSettings } from "../step.tsx";

const MARKS = { same: "|", changed: "×", lost: "−", gained: "+" };

function editBetween(above: string, below?: string): keyof typeof MARKS {
  if (above === below) return "same";
  if (above === "-") return "gained";
  return below === "-" ? "lost" : "changed";
}

function Alignment({ first, second }: LessonAlignment) {
  return (
    <div class="alignment" role="img" aria-label={`${first} lined up over ${second}`}>
      {[...first].map((above, column) => {
        const edit = editBetween(above, second[column]);
        return (
          <div key={column} data-edit={edit}>
            <span>{above}</span>
            <span>{MARKS[edit]}</span>
            <span>{second[column]}</span>
          </div>
        );
      })}
    </div>
  );
}

function Body({ world }: Scene) {
  const [a1 = "", a2 = ""] = world.sequences;
  const { settings, set, show } = useSettings({ first: a1, second: a2 });
  return (
    <Bench
      live={useLive("lessonSequences", settings)}
      show={show}
      controls={
        <div class="sequences">
          <TextInput label="First sequence" value={settings.first} onChange={(first) => set({ first })} />
          <TextInput label="Second sequence" value={settings.second} onChange={(second) => set({ second })} />
        </div>
      }
      reading={({ distance, similarity }) => (
        <>
          The sequences are <b>{counted(distance, "edit")}</b> apart, a similarity of <b>{decimal(similarity)}</b>.
        </>
      )}
      tries={[
        [
          "Copy a sequence and drop its first base, so that every letter shifts. How many edits?",
          { second: a1.slice(1) },
        ],
        ["Compare it with a miRNA of another family. Is the similarity near 0?", { second: world.sequences[7] }],
        ["How low can two sequences of one length go?", { first: "A".repeat(22), second: "C".repeat(22) }],
      ]}
      takeAway="A similarity means little until you know what chance gives. On this scale, unrelated sequences already score about 0.7."
    >
      {(alignment) => {
        const { distance, firstLength, secondLength, similarity, byChance } = alignment;
        return (
          <>
            <div class="whole">
              <Panel title="Lined up." note="× is a changed base, − a lost one, + a gained one.">
                <Alignment {...alignment} />
              </Panel>
            </div>
            <Panel title="Similarity." note="The edits, set against both lengths.">
              <p class="formula">
                1 − <Fraction above={String(distance)} below={`${firstLength} + ${secondLength}`} /> ={" "}
                <b>{decimal(similarity)}</b>
              </p>
            </Panel>
            <Panel title="Against chance." note="The same letters in random order.">
              <Bars
                label="Similarities"
                bars={[
                  { label: "As typed", length: similarity, value: decimal(similarity), tone: "strong" },
                  { label: "Shuffled", length: byChance, value: decimal(byChance) },
                ]}
              />
            </Panel>
          </>
        );
      }}
    </Bench>
  );
}

export const sequences: Step = {
  path: "sequences",
  tab: "Sequences",
  title: "How alike are two miRNAs?",
  lead: "The whole method rests on one bet: that similar miRNAs cause the same diseases. So we measure likeness. One way is to count the fewest bases that must be changed, lost or gained to turn one sequence into the other. Edit either one.",
  Body,
};
