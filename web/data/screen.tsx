import type { InputReport } from "mircause";
import { useEffect } from "preact/hooks";
import { isTeachingFile } from "../state/examples.ts";
import { files } from "../state/inputs.ts";
import { replaceWork } from "../state/project.ts";
import { href, route } from "../state/route.ts";
import { counted } from "../ui/format.ts";
import { Disclosure, Notice, Screen, Section } from "../ui/layout.tsx";
import { ReadingStatus, useStudy } from "../ui/needs.tsx";
import { removeFiles } from "./add-files.ts";
import { addPasted, DropZone } from "./file-chooser.tsx";
import { FileList } from "./file-list.tsx";
import { PublicFilesScreen, ReferenceOffer } from "./public-files.tsx";

/** Text pasted outside any field becomes a file. */
function usePasting() {
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text/plain");
      if (text?.trim() && !(target as Element).closest("input, textarea, dialog")) addPasted(text);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);
}

function summary({ mirnas, diseases, drugs, causalPairs }: InputReport): string {
  const sizes = [counted(mirnas.count, "miRNA"), counted(diseases.count, "disease")];
  if (drugs.count > 0) sizes.push(counted(drugs.count, "drug"));
  return `Read: ${sizes.join(", ")} and ${counted(causalPairs, "causal pair")}.`;
}

function Advice() {
  return (
    <aside class="stack" aria-label="Reference studies and advice">
      <div class="card stack">
        <h2>Build on public data</h2>
        <p class="muted">A few dozen pairs say little alone. On top of a reference study they refine what is known.</p>
        <ReferenceOffer id="hmdd" />
        <ReferenceOffer id="drugs" />
      </div>
      <Disclosure summary="What should my file look like?">
        <p>
          One row per finding, with a miRNA and a disease, in any order. Columns for causality and PMID are optional.
        </p>
        <pre>{"miRNA,disease,causal\nmiR-21-5p,Breast cancer,yes\nlet-7a,Lung Neoplasms,no"}</pre>
        <p>Title rows, mature names and common disease names are fine. You review every change to a name next.</p>
      </Disclosure>
    </aside>
  );
}

function StudyFiles() {
  usePasting();
  const study = useStudy();
  const own = files.value.filter((file) => !file.reference);
  const reference = files.value.filter((file) => file.reference);
  const actions = files.value.length > 0 && (
    <>
      <button type="button" class="quiet" onClick={() => replaceWork({ files: [] })}>
        Start afresh
      </button>
      <a class="button primary" href={href("review")}>
        Next: review
      </a>
    </>
  );
  const removeSynthetic = (
    <button type="button" onClick={() => removeFiles(isTeachingFile)}>
      Remove the teaching study
    </button>
  );
  return (
    <Screen title="Data" lead="Your files are read in this tab, and go nowhere else." actions={actions}>
      <div class="with-aside">
        <div class="stack">
          <DropZone />
          {files.value.some(isTeachingFile) && (
            <Notice tone="warning" action={removeSynthetic}>
              The teaching study is loaded. Its invented names do not mix with real ones.
            </Notice>
          )}
          <div class="status-line">
            <ReadingStatus />
            <p role="status">{study && files.value.length > 0 && summary(study.report)}</p>
          </div>
          {own.length > 0 && (
            <Section title="Your files">
              <FileList files={own} />
            </Section>
          )}
          {reference.length > 0 && (
            <Section title="Reference files">
              <FileList files={reference} />
            </Section>
          )}
        </div>
        <Advice />
      </div>
    </Screen>
  );
}

export function DataScreen() {
  const [, id] = route.value.split("/");
  return id === "hmdd" || id === "drugs" ? <PublicFilesScreen id={id} /> : <StudyFiles />;
}
