import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { teachingStudy } from "../../datasets/teaching.ts";
import { LearnScreen } from "../learn/screen.tsx";
import { NetworksPanel } from "../networks/panel.tsx";
import { PrivacyScreen } from "../privacy/screen.tsx";
import { QualityScreen } from "../quality/screen.tsx";
import { ReportPanel } from "../report/panel.tsx";
import { files } from "../state/inputs.ts";
import { go, href, route } from "../state/route.ts";
import { Screen } from "../ui/layout.tsx";
import { runPrediction } from "../ui/needs.tsx";
import { TaskBar } from "./task-bar.tsx";

function Start() {
  const start = async () => {
    files.value = teachingStudy();
    if (await runPrediction()) go("results");
  };
  return (
    <Screen title="mircause">
      <button type="button" class="primary" onClick={start}>
        Try the teaching study
      </button>
    </Screen>
  );
}

const SCREENS: Record<string, FunctionComponent> = {
  results: () => (
    <Screen title="Results">
      <NetworksPanel />
    </Screen>
  ),
  quality: QualityScreen,
  export: () => (
    <Screen title="Export">
      <ReportPanel />
    </Screen>
  ),
  learn: LearnScreen,
  privacy: PrivacyScreen,
};

export function App() {
  const [name = ""] = route.value.split("/");
  const Current = SCREENS[name] ?? Start;
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.focus({ preventScroll: true }), [name]);
  return (
    <>
      <header class="row">
        {Object.keys(SCREENS).map((path) => (
          <a key={path} href={href(path)}>
            {path}
          </a>
        ))}
      </header>
      <main ref={main} tabIndex={-1}>
        <Current />
      </main>
      <TaskBar />
    </>
  );
}
