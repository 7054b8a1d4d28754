import type { Control } from "./control.ts";
import type { Given, Request } from "./core.ts";
import type {
  DrugEvaluation,
  DrugExplanation,
  DrugModel,
  DrugOptions,
  DrugReport,
  DrugSummary,
  DrugTable,
  Options,
  PairPage,
} from "./generated/api.ts";
import type { Study, Timed } from "./study.ts";
import { exportRows, type FileParts, type Query, type TableFormat } from "./table.ts";

/** `prediction` holds the options of the miRNA views, of the disease tree and of a predicted layer. */
export type DrugSettings = Given<DrugOptions> & { prediction?: Given<Options> };

/** A query of drug-disease pairs, or with `table: "mirnas"`, of drug-miRNA pairs. */
export type DrugQuery = Query & { table?: DrugTable };

/** One model's scores for every drug and disease. They stay in the workers; these methods fetch what is asked for. */
export class DrugPrediction {
  private constructor(
    readonly study: Study,
    private readonly run: Request<"runDrugs">,
    readonly report: Timed<DrugReport>,
  ) {}

  /** @internal */
  static async compute(study: Study, settings: DrugSettings, control?: Control): Promise<DrugPrediction> {
    const { prediction, ...options } = structuredClone(settings);
    const { value, seconds } = await study.run("runDrugs", { options, prediction }, control);
    return new DrugPrediction(study, { options, prediction }, { ...value, seconds });
  }

  /** The options of the miRNA views, the disease tree and a predicted layer, as they were given. */
  get predictionOptions(): Given<Options> | undefined {
    return this.run.prediction;
  }

  /** Every drug with its name, its kind of evidence and its own AUROC. */
  async drugs(control?: Control): Promise<DrugSummary[]> {
    return (await this.ask("listDrugs", {}, control)).value;
  }

  /** Searches, filters, sorts and pages the pairs. Each row's notes hold `name`, `evidence` and `drug_auroc`. */
  async query({ table, ...query }: DrugQuery = {}, control?: Control): Promise<PairPage> {
    return (await this.ask("queryDrugs", { table, query }, control)).value;
  }

  /** A drug's best diseases. `drug` is its id or its name. */
  diseasesOf(drug: string, limit = 50, control?: Control): Promise<PairPage> {
    return this.query({ drug, exact: true, limit }, control);
  }

  mirnasOf(drug: string, limit = 20, control?: Control): Promise<PairPage> {
    return this.query({ table: "mirnas", drug, exact: true, limit }, control);
  }

  drugsFor(disease: string, limit = 50, control?: Control): Promise<PairPage> {
    return this.query({ disease, exact: true, limit }, control);
  }

  /** The `limit` miRNAs that carry most of a pair, and whether each opposes or mimics the disease. */
  async explain(drug: string, disease: string, limit?: number, control?: Control): Promise<DrugExplanation> {
    return (await this.ask("explainDrug", { drug, disease, limit }, control)).value;
  }

  /** Measures this model, popularity and `compare` against the gold standard, or else against the known links. */
  async evaluate(compare: DrugModel[] = [], control?: Control): Promise<Timed<DrugEvaluation>> {
    const { value, seconds } = await this.ask("evaluateDrugs", { compare }, control);
    return { ...value, seconds };
  }

  /** The pairs that a query selects, by default all, as a file. */
  export(format: TableFormat, { table, ...query }: DrugQuery = {}, control?: Control): FileParts {
    return exportRows(this.study.team, (part) => this.ask("exportDrugs", { table, ...part }, control), format, query);
  }

  private ask<C extends "listDrugs" | "queryDrugs" | "explainDrug" | "evaluateDrugs" | "exportDrugs">(
    command: C,
    request: Request<C>,
    control?: Control,
  ) {
    return this.study.run(command, { ...this.run, ...request }, control);
  }
}
