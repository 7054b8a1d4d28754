/** How a miRNA model is to be measured. */
import type { EvaluationOptions, Model, SplitKind, Study } from "mircause";
import { evaluationOptions, options } from "../state/inputs.ts";
import { withValue } from "../state/paths.ts";
import { runTask } from "../state/task.ts";
import { Select } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Disclosure } from "../ui/layout.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { Attachment, fileOf } from "./attachment.tsx";
import { Rivals } from "./parts.tsx";

const MODELS: Model[] = ["learned", "dni-mdcap", "mdcap"];

const SPLITS: Record<SplitKind, { label: string; help: string; option?: keyof EvaluationOptions }> = {
  test: { label: "The pairs of the test file", help: "The model is trained once, without them." },
  fifth: { label: "A random fifth of the pairs", help: "The quickest: the model is trained once, on the rest." },
  folds: {
    label: "Every pair, fold by fold",
    help: "The steadiest: the model is trained once for each fold.",
    option: "folds",
  },
  time: { label: "Later discoveries", help: "The most like real use. It needs a PMID column.", option: "pmidBefore" },
  diseases: {
    label: "Whole diseases",
    help: "How well it does for a disease that nobody has studied.",
    option: "folds",
  },
  mirnas: { label: "Whole miRNAs", help: "How well it does for a miRNA that nobody has studied.", option: "folds" },
};

/** A score file was made from one training set, so it cannot be tested in folds. */
const SINGLE_SPLITS: SplitKind[] = ["test", "fifth", "time"];

function choose<Name extends keyof EvaluationOptions>(name: Name, value: EvaluationOptions[Name] | undefined): void {
  evaluationOptions.value = withValue(evaluationOptions.value, [name], value);
}

/** The splits that the study allows, and the settings with one of them: the user's, or else the usual one. */
export function plannedEvaluation(study: Study) {
  const all = fileOf(study, "scores") ? SINGLE_SPLITS : (Object.keys(SPLITS) as SplitKind[]);
  const splits = all.filter((split) => split !== "test" || fileOf(study, "test"));
  const { split: chosen, pmidBefore } = evaluationOptions.value;
  const wishes: (SplitKind | undefined)[] = [chosen, pmidBefore ? "time" : undefined, "test", "folds"];
  const split = wishes.find((wish) => wish && splits.includes(wish)) ?? "fifth";
  return { splits, settings: { ...evaluationOptions.value, split } };
}

export function EvaluationSettings({ study }: { study: Study }) {
  const { splits, settings } = plannedEvaluation(study);
  const { help, option } = SPLITS[settings.split];
  const hasScores = fileOf(study, "scores") !== undefined;
  const own = hasScores ? undefined : (options.value.model ?? "learned");
  const form = (...paths: string[]) => <OptionsForm group="evaluation" settings={evaluationOptions} paths={paths} />;
  const saveHeldOut = () =>
    runTask("Listing the hidden pairs", async () =>
      download("held-out.tsv", await study.heldOut(options.value, settings)),
    );
  const scores = (
    <Attachment
      study={study}
      kind="scores"
      label="Another tool's scores"
      help="A table of miRNA, disease and score, or a matrix. Train that tool without the hidden pairs."
    />
  );
  return (
    <>
      <Select
        label="Hide from the model"
        help={help}
        value={settings.split}
        choices={splits.map((split) => [split, SPLITS[split].label] as const)}
        onChange={(split) => choose("split", split)}
      />
      {option && form(option)}
      <Rivals
        models={MODELS.filter((model) => model !== own)}
        value={settings.compare ?? []}
        onChange={(models) => choose("compare", models)}
      />
      {hasScores ? scores : form("ablations")}
      <Disclosure summary="Sampling">{form("negativeRatio", "replicates")}</Disclosure>
      <Disclosure summary="Test file and other tools">
        <Attachment
          study={study}
          kind="test"
          label="Test file"
          help="Causal pairs to hide, as miRNA and disease."
          onChange={(present) => choose("split", present ? "test" : undefined)}
        />
        <button type="button" onClick={saveHeldOut}>
          Download the hidden pairs
        </button>
        {!SINGLE_SPLITS.includes(settings.split) ? (
          <small>To measure another tool's scores, hide a test file, a random fifth or later discoveries.</small>
        ) : (
          !hasScores && scores
        )}
      </Disclosure>
    </>
  );
}
