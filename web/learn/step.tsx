/** What every step of the lesson is made of. */
import type { LessonWorld } from "mircause";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useRef, useState } from "preact/hooks";
import { Notice } from "../ui/layout.tsx";
import type { Live } from "./live.ts";
import type { Rows } from "./matrix.ts";

/** The invented world, and its network at the usual threshold. */
export interface Scene {
  world: LessonWorld;
  edges: Rows;
}

export interface Step {
  /** The end of its link. Teachers hand these out, so they do not change. */
  path: string;
  tab: string;
  title: string;
  lead: string;
  Body: FunctionComponent<Scene>;
}

/** `set` changes some of the settings. `show` starts afresh, but for those given. */
export function useSettings<Settings extends object>(start: Settings) {
  const [settings, replace] = useState(start);
  const set = (change: Partial<Settings>) => replace((last) => ({ ...last, ...change }));
  const show = (change: Partial<Settings>) => replace({ ...start, ...change });
  return { settings, set, show };
}

interface BenchProps<Settings, Question, Value> {
  live: Live<Question, Value>;
  controls: ComponentChildren;
  /** What the drawings show, in a sentence. Screen readers hear it change. */
  reading: (value: Value, asked: Question) => ComponentChildren;
  children: (value: Value, asked: Question) => ComponentChildren;
  /** Questions for the class, each with the settings that answer it. */
  tries: [string, Partial<Settings>][];
  show: (change: Partial<Settings>) => void;
  takeAway: string;
}

/** The controls and drawings of a step, and beside them what to try and what to remember. */
export function Bench<Settings, Question, Value>(props: BenchProps<Settings, Question, Value>) {
  const { answer, pending } = props.live;
  const bench = useRef<HTMLElement>(null);
  const show = (change: Partial<Settings>) => {
    props.show(change);
    // On a narrow screen the drawings lie above the questions.
    if ((bench.current?.getBoundingClientRect().top ?? 0) < -innerHeight / 2) bench.current?.scrollIntoView();
  };
  return (
    <div class="lesson-step">
      <section class="experiment card" aria-label="Experiment" aria-busy={pending} ref={bench}>
        <div class="knobs">{props.controls}</div>
        {answer?.error && <Notice tone="error">{answer.error}</Notice>}
        <p class="reading" role="status">
          {answer?.value && props.reading(answer.value, answer.asked)}
        </p>
        {answer?.value && <div class="drawings">{props.children(answer.value, answer.asked)}</div>}
      </section>
      <div class="notes">
        <h2>Try this</h2>
        <ol>
          {props.tries.map(([question, change], index) => (
            <li key={question}>
              <span id={`try-${index}`}>{question}</span>{" "}
              <button type="button" class="small" aria-describedby={`try-${index}`} onClick={() => show(change)}>
                Show me
              </button>
            </li>
          ))}
        </ol>
        <button type="button" class="quiet small" onClick={() => show({})}>
          Reset this step
        </button>
        <h2>Take away</h2>
        <p class="take-away">{props.takeAway}</p>
      </div>
    </div>
  );
}

/** One drawing, under a line that says how to read it. */
export function Panel({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  return (
    <figure class="panel">
      <figcaption>
        <strong>{title}</strong> {note}
      </figcaption>
      {children}
    </figure>
  );
}
