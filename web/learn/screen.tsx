/** A guided lesson: an overview at #/learn, and one step at each #/learn/PATH. */
import { useRef } from "preact/hooks";
import { href, route } from "../state/route.ts";
import { Badge, Notice, Screen } from "../ui/layout.tsx";
import { Network } from "./drawings/network.tsx";
import { useLive } from "./live.ts";
import { Panel, type Scene, type Step } from "./step.tsx";
import { diseases } from "./steps/diseases.tsx";
import { drugs } from "./steps/drugs.tsx";
import { evaluation } from "./steps/evaluation.tsx";
import { imputation } from "./steps/imputation.tsx";
import { sequences } from "./steps/sequences.tsx";
import { smoothing } from "./steps/smoothing.tsx";
import { threshold } from "./steps/threshold.tsx";
import { walks } from "./steps/walks.tsx";

const STEPS = [sequences, diseases, threshold, walks, imputation, smoothing, drugs, evaluation];

const linkTo = (step: Step) => href(`learn/${step.path}`);

const OVERVIEW = {
  title: "How a computer guesses which miRNA causes a disease",
  lead: "A miRNA is a short strand of RNA that turns genes down, and some cause disease. Eight short experiments show how to choose which to test next. They need no mathematics beyond fractions, and are computed as you watch by the code that analyses real studies.",
};

function Overview({ world, edges }: Scene) {
  return (
    <div class="lesson-overview">
      <div class="stack">
        <ol>
          {STEPS.map((step) => (
            <li key={step.path}>
              <a href={linkTo(step)}>{step.title}</a>
            </li>
          ))}
        </ol>
        <a class="button primary large" href={linkTo(sequences)}>
          Start the lesson
        </a>
      </div>
      <div class="card">
        <Panel
          title="A world small enough to see."
          note={`${world.mirnas.length} miRNAs in three families, ${world.diseases.length} diseases of dragons and trolls, and ${world.drugs.length} drugs. All of it is invented.`}
        >
          <Network world={world} edges={edges} />
        </Panel>
      </div>
    </div>
  );
}

function Contents({ current }: { current: Step }) {
  return (
    <nav class="lesson-contents" aria-label="Steps of the lesson">
      {STEPS.map((step, index) => (
        <a key={step.path} href={linkTo(step)} aria-current={step === current ? "step" : undefined}>
          <b>{index + 1}</b> <span>{step.tab}</span>
        </a>
      ))}
    </nav>
  );
}

function Pager({ current, onTurn }: { current: Step; onTurn: () => void }) {
  const [before, after] = [-1, 1].map((offset) => STEPS[STEPS.indexOf(current) + offset]);
  return (
    <nav class="lesson-pager" aria-label="Previous and next step">
      <a class="button" href={before ? linkTo(before) : href("learn")} onClick={onTurn}>
        Back: {before?.tab ?? "Overview"}
      </a>
      <a class="button primary" href={after ? linkTo(after) : href("")} onClick={onTurn}>
        Next: {after?.tab ?? "Run a whole study"}
      </a>
    </nav>
  );
}

export function LearnScreen() {
  const step = STEPS.find(({ path }) => route.value === `learn/${path}`);
  const top = useRef<HTMLDivElement>(null);
  const world = useLive("lessonWorld", {});
  const network = useLive("lessonNetwork", {});
  const error = world.answer?.error ?? network.answer?.error;
  const scene = world.answer?.value &&
    network.answer?.value && { world: world.answer.value, edges: network.answer.value.edges };
  const Body = step?.Body ?? Overview;
  const { title, lead } = step ?? OVERVIEW;
  const backToTop = () => {
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  return (
    <div class="lesson stack" ref={top} tabIndex={-1} aria-busy={world.pending || network.pending}>
      {step && <Contents current={step} />}
      <Screen title={title} lead={lead} actions={<Badge>Synthetic data</Badge>}>
        {error && <Notice tone="error">{error}</Notice>}
        {scene && <Body {...scene} />}
      </Screen>
      {step && <Pager current={step} onTurn={backToTop} />}
    </div>
  );
}
