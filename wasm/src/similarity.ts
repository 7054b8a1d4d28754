import type { Control, Seconds } from "./control.ts";
import type { Request } from "./core.ts";
import type { MatrixLayout } from "./generated/api.ts";
import type { Study } from "./study.ts";

export interface SquareMatrix extends MatrixLayout {
  /** Row by row, in the order of `names`. NaN means no data. */
  values: Float64Array;
}

/** A similarity or a network of a study. */
export class Similarity {
  /** @internal */
  constructor(
    private readonly study: Study,
    private readonly request: Request<"similarity">,
    readonly seconds: Seconds,
  ) {}

  /** The values, and an order of the rows that puts similar ones side by side. */
  async matrix(control?: Control): Promise<SquareMatrix> {
    const { value, bytes } = await this.study.run("similarity", this.request, control);
    return { ...value, values: new Float64Array(bytes.buffer) };
  }

  /** The matrix with names, as a file that mircause reads back. */
  async export(format: "tsv" | "csv" = "tsv", control?: Control): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.study.run("exportSimilarity", { ...this.request, format }, control)).bytes;
  }

  /** The view's network as a list of edges, original or imputed, that Cytoscape imports. */
  async exportEdges(format: "tsv" | "csv" = "tsv", control?: Control): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.study.run("exportNetwork", { ...this.request, format }, control)).bytes;
  }
}
