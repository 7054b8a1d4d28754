import type { Control } from "./control.ts";
import type { Given } from "./core.ts";
import type { Explanation, Model, Options, PairPage, PredictionReport } from "./generated/api.ts";
import type { Study, Timed } from "./study.ts";
import { exportRows, type FileParts, type Query, type TableFormat } from "./table.ts";

/** A query, and other models whose scores and ranks to show beside each pair. */
export type PredictionQuery = Query & { compare?: Model[] };

export interface ScoreMatrix {
  mirnas: string[];
  diseases: string[];
  /** Row by row: the score of miRNA i and disease j is at i * diseases.length + j. */
  values: Float32Array;
}

/** One model's scores for every pair of a study. They stay in the workers; these methods fetch what is asked for. */
export class Prediction {
  /** @internal */
  constructor(
    readonly study: Study,
    /** The options as they were given. `report.options` has every default filled in. */
    readonly options: Given<Options>,
    readonly report: Timed<PredictionReport>,
  ) {}

  /** Searches, filters, sorts and pages the pairs. */
  async query({ compare, ...query }: PredictionQuery = {}, control?: Control): Promise<PairPage> {
    return (await this.study.run("queryPairs", { options: this.options, query, compare }, control)).value;
  }

  /** Why a pair ranks where it does. */
  async explain(mirna: string, disease: string, control?: Control): Promise<Explanation> {
    return (await this.study.run("explainPair", { options: this.options, mirna, disease }, control)).value;
  }

  /** The pairs that a query selects, by default all, as a file. */
  export(format: TableFormat, { compare, ...query }: PredictionQuery = {}, control?: Control): FileParts {
    const request = { options: this.options, compare };
    return exportRows(
      this.study.team,
      (part) => this.study.run("exportPairs", { ...request, ...part }, control),
      format,
      query,
    );
  }

  async scores(control?: Control): Promise<ScoreMatrix> {
    const { bytes } = await this.study.run("scoreMatrix", { options: this.options }, control);
    const { mirnas, diseases } = this.study.contents;
    return { mirnas, diseases, values: new Float32Array(bytes.buffer) };
  }
}
