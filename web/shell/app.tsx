import type { FunctionComponent } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { DataScreen } from "../data/screen.tsx";
import { ExportScreen } from "../export/screen.tsx";
import { LearnScreen } from "../learn/screen.tsx";
import { PrivacyScreen } from "../privacy/screen.tsx";
import { QualityScreen } from "../quality/screen.tsx";
import { ResultsScreen } from "../results/screen.tsx";
import { ReviewScreen } from "../review/screen.tsx";
import { RunScreen } from "../run/screen.tsx";
import { StartScreen } from "../start/screen.tsx";
import { engine } from "../state/engine.ts";
import { question } from "../state/question.ts";
import { href, route } from "../state/route.ts";
import { messageOf } from "../state/task.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/layout.tsx";
import { AboutScreen } from "./about.tsx";
import { DropAnywhere } from "./drop.tsx";
import { Header } from "./header.tsx";
import { TaskBar } from "./task-bar.tsx";

const SCREENS = new Map<string, FunctionComponent>([
  ["data", DataScreen],
  ["review", ReviewScreen],
  ["run", RunScreen],
  ["results", ResultsScreen],
  ["quality", QualityScreen],
  ["export", ExportScreen],
  ["learn", LearnScreen],
  ["privacy", PrivacyScreen],
  ["about", AboutScreen],
]);

/** A fault in one screen leaves the header, and so the work can still be saved. */
function Guarded({ name }: { name: string }) {
  const [error] = useErrorBoundary(reportError);
  const Current = SCREENS.get(name) ?? StartScreen;
  if (!error) return <Current />;
  return <Notice tone="error">This screen failed ({messageOf(error)}). Your work is safe, and can be saved.</Notice>;
}

function Question() {
  if (!question.value) return null;
  const { title, text, answers, reply } = question.value;
  return (
    <Dialog key={text} title={title} onClose={() => reply()}>
      <p>{text}</p>
      <div class="row">
        {answers.map((answer, index) => (
          <button
            key={answer}
            type="button"
            class={index === 0 ? "primary" : undefined}
            autofocus={index === 0}
            onClick={() => reply(answer)}
          >
            {answer}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function App() {
  const [name = ""] = route.value.split("/");
  const main = useRef<HTMLElement>(null);
  const shown = useRef(name);
  // The core starts once the first screen is drawn, and so is ready by the first click.
  useEffect(() => void engine.peek(), []);
  useLayoutEffect(() => {
    if (shown.current === name) return;
    shown.current = name;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [name]);
  return (
    <>
      <Header screen={name} />
      <main ref={main} tabIndex={-1}>
        <Guarded key={name} name={name} />
      </main>
      <footer>
        Nothing leaves this tab, and nothing stays in the browser when you close it.{" "}
        <a href={href("about")}>About and licences</a>
      </footer>
      <TaskBar />
      <Question />
      <DropAnywhere />
    </>
  );
}
