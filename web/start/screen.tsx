import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { ExampleId } from "../../datasets/manifest.ts";
import { addReadyStudy } from "../data/add-files.ts";
import { FileChooser } from "../data/file-chooser.tsx";
import { PUBLIC_STUDIES } from "../data/public-files.tsx";
import { isReady } from "../state/examples.ts";
import { PROJECT_EXTENSION } from "../state/project.ts";
import { href } from "../state/route.ts";
import { Section } from "../ui/layout.tsx";
import { beginReadyStudy, beginTeachingStudy } from "./begin.ts";
import { Illustration } from "./illustration.tsx";

function Offer({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <div class="card offer">
      <h3>{title}</h3>
      <p class="muted">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

function PublicStudy({ id }: { id: ExampleId }) {
  const { title, text } = PUBLIC_STUDIES[id];
  if (!isReady(id)) {
    return (
      <Offer title={title} text={`${text} You download the files once, from their sources.`}>
        <a class="button" href={href(`data/${id}`)} aria-label={`Get the files of ${title}`}>
          Get the files
        </a>
      </Offer>
    );
  }
  return (
    <Offer title={title} text={text}>
      <button type="button" aria-label={`See results of ${title}`} onClick={() => beginReadyStudy(id)}>
        See results
      </button>
      <button type="button" class="quiet" aria-label={`Add my data to ${title}`} onClick={() => addReadyStudy(id)}>
        Add my data
      </button>
    </Offer>
  );
}

function Claim({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="claim">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </div>
  );
}

export function StartScreen() {
  useEffect(() => {
    document.title = "mircause";
  }, []);
  return (
    <div class="screen">
      <div class="hero">
        <div class="stack">
          <h1>Which miRNAs cause the disease you study?</h1>
          <p class="lead">
            mircause joins your unpublished findings to the public data, and ranks the miRNAs most worth testing, and
            the drugs that may act through them. It all runs in this tab. Nothing is uploaded.
          </p>
          <div class="row">
            <button type="button" class="primary large" onClick={beginTeachingStudy}>
              Try the teaching study
            </button>
            <a class="button large" href={href("data")}>
              Use my own data
            </a>
          </div>
          <small>The teaching study is synthetic: its miRNAs, diseases and drugs are invented.</small>
        </div>
        <Illustration />
      </div>
      <div class="columns threes">
        <Claim title="Private">
          The page is one file that cannot connect to anything, and it works offline.{" "}
          <a href={href("privacy")}>Check that yourself</a>.
        </Claim>
        <Claim title="Explained">
          Each rank comes with its reasons: the known pairs behind it, their papers, and how much is mere popularity.
        </Claim>
        <Claim title="Measured">
          Scores order candidates for the bench; they prove nothing. Test them on your own data, or{" "}
          <a href={href("learn")}>learn how they are made</a>.
        </Claim>
      </div>
      <Section title="Start from real data">
        <div class="columns threes offers">
          <PublicStudy id="hmdd" />
          <PublicStudy id="drugs" />
          <Offer title="A saved project" text="Files, name choices and settings, which give the same numbers again.">
            <FileChooser label="Open a project" accept={PROJECT_EXTENSION} />
          </Offer>
        </div>
      </Section>
    </div>
  );
}
