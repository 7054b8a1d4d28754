import type { Control, Seconds } from "./control.ts";
import type { Command, Given, Request } from "./core.ts";
import { DrugPrediction, type DrugSettings } from "./drugs.ts";
import { MircauseError } from "./errors.ts";
import type {
  EvaluationOptions,
  EvaluationReport,
  Influence,
  InputReport,
  MatrixForm,
  Options,
  StudyContents,
  View,
} from "./generated/api.ts";
import { Prediction } from "./prediction.ts";
import { Similarity } from "./similarity.ts";
import type { Outcome } from "./workers/job.ts";
import type { StudyInputs, Team } from "./workers/team.ts";

/** A report with the time that it took. */
export type Timed<Report> = Report & { seconds: Seconds };

export const timed = <Report>({ value, seconds }: { value: Report; seconds: Seconds }): Timed<Report> => ({
  ...value,
  seconds,
});

/** Files joined by name. A study never changes: for other files or name choices, open another. */
export class Study {
  private closed = false;

  /** @internal */
  constructor(
    /** @internal */ readonly team: Team,
    /** @internal */ readonly inputs: StudyInputs,
    /** What was read, renamed, merged and left out. */
    readonly report: InputReport,
    readonly contents: StudyContents,
  ) {}

  /** The views in use under `options`, with their weights and thresholds filled in. */
  async views(options: Given<Options> = {}): Promise<View[]> {
    return (await this.run("contents", { options })).value.views;
  }

  /** Scores every miRNA-disease pair. */
  async predict(options: Given<Options> = {}, control?: Control): Promise<Prediction> {
    const kept = structuredClone(options);
    return new Prediction(this, kept, timed(await this.run("predict", { options: kept }, control)));
  }

  /** Trains on a part of the causal pairs and measures on the rest, beside popularity. */
  async evaluate(
    options: Given<Options> = {},
    evaluation: Given<EvaluationOptions> = {},
    control?: Control,
  ): Promise<Timed<EvaluationReport>> {
    return timed(await this.run("evaluate", { options, evaluation }, control));
  }

  /** The pairs that `evaluate` holds out with these settings, as TSV, so that another tool can use the same split. */
  async heldOut(
    options: Given<Options> = {},
    evaluation: Given<EvaluationOptions> = {},
  ): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.run("exportHeldOut", { options, evaluation })).bytes;
  }

  /** Ranks with and without one association file, and how well the rest of the data predicts it. */
  async influence(
    file: string,
    { top, ...options }: Given<Options> & { top?: number } = {},
    control?: Control,
  ): Promise<Timed<Influence>> {
    return timed(await this.run("influence", { options, file, top }, control));
  }

  /** A miRNA view, "precursor", "mature", "seed" or "diseases"; or with `form`, a view's network. */
  async similarity(
    view: string,
    { form, ...options }: Given<Options> & { form?: MatrixForm } = {},
    control?: Control,
  ): Promise<Similarity> {
    const request = structuredClone({ view, form, options });
    return new Similarity(this, request, (await this.run("computeSimilarity", request, control)).seconds);
  }

  /** Scores every drug-disease pair through miRNAs. */
  drugs(settings: DrugSettings = {}, control?: Control): Promise<DrugPrediction> {
    return DrugPrediction.compute(this, settings, control);
  }

  /** Frees the study's memory in the workers. */
  close(): void {
    this.closed = true;
    this.team.forget(this.inputs);
  }

  /** @internal */
  async run<C extends Command>(command: C, request: Request<C>, control: Control = {}): Promise<Outcome<C>> {
    if (this.closed) throw new MircauseError("option", "This study has been closed.");
    return this.team.run(this.inputs, command, request, control);
  }
}
