import { synthetic } from "../state/examples.ts";
import { files } from "../state/inputs.ts";
import { saveProject, unsaved } from "../state/project.ts";
import { href } from "../state/route.ts";

const STEPS = ["Data", "Review", "Run", "Results", "Quality", "Export"];

function Link({ title, screen }: { title: string; screen: string }) {
  const path = title.toLowerCase();
  return (
    <a href={href(path)} aria-current={path === screen ? "page" : undefined}>
      {title}
    </a>
  );
}

export function Header({ screen }: { screen: string }) {
  const inWorkbench = STEPS.some((step) => step.toLowerCase() === screen);
  return (
    <header>
      <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <div class="masthead">
        <a class="wordmark" href={href("")}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 22V12.2a5.6 5.6 0 1 1 6 0V22M9 15.5h6M9 19h6" />
          </svg>
          mircause
        </a>
        <nav class="steps" aria-label="Steps">
          {STEPS.map((title) => (
            <Link key={title} title={title} screen={screen} />
          ))}
        </nav>
        <nav class="asides" aria-label="More">
          <Link title="Learn" screen={screen} />
          <Link title="Privacy" screen={screen} />
          {files.value.length > 0 && (
            <button
              type="button"
              class="small save"
              aria-label={unsaved.value ? "Save project, which has unsaved changes" : "Save project"}
              data-unsaved={unsaved.value}
              onClick={saveProject}
            >
              Save
            </button>
          )}
        </nav>
      </div>
      {inWorkbench && synthetic.value && (
        <p class="synthetic">
          <strong>Synthetic teaching study.</strong> Its names, findings and PMIDs are invented.
        </p>
      )}
    </header>
  );
}
