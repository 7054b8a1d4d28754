/** The sentences of a methods paragraph that say where its data came from. */
import { sum } from "d3-array";
import { counted, listed, viewTitle, whole } from "../figures/words.ts";
import type { FileReport, Options, Role, SetMeasure } from "../generated/api.ts";
import type { Study } from "../study.ts";
import { Bibliography, databaseOf } from "./references.ts";

/** A sentence that does not apply is left out. */
export type Sentences = (string | false | undefined)[];

export class Sources extends Bibliography {
  constructor(readonly study: Study) {
    super();
  }

  filesOf(...roles: Role[]): FileReport[] {
    return this.study.report.files.filter(({ role }) => roles.includes(role));
  }

  /** Such as "a.fa and b.fa (miRBase [2]) and mine.csv". It cites, so it is called only for text that is kept. */
  named(files: FileReport[]): string {
    const groups = [...new Set(files.map((file) => databaseOf(file)?.reference))].map((reference) => {
      const members = files.filter((file) => databaseOf(file)?.reference === reference);
      const names = listed([...new Set(members.map(({ file }) => file))]);
      return reference ? `${names} (${databaseOf(members[0] as FileReport)?.title} ${this.cite(reference)})` : names;
    });
    return listed(groups);
  }

  from(...roles: Role[]): string {
    return this.named(this.filesOf(...roles));
  }

  /** The files of the first of these roles that the study has. */
  fromFirst(...roles: Role[]): string {
    return this.named(roles.map((role) => this.filesOf(role)).find((files) => files.length > 0) ?? []);
  }

  /** The files, and what became of their rows. */
  accounted(files: FileReport[]): string {
    const total = (field: "rows" | "used" | "duplicate" | "leftOut") => sum(files, (file) => file[field]);
    const fates = `${whole(total("used"))} used, ${whole(total("duplicate"))} duplicate, ${whole(total("leftOut"))} left out`;
    return `${this.named(files)}: ${counted(total("rows"), "row")}${total("used") < total("rows") ? ` (${fates})` : ""}`;
  }

  /** The association files, and what the user chose about their pairs and names. */
  associations(omit: string[] = []): Sentences {
    const { anyAssociation, mergeLoci, keepNames, choices = {} } = this.study.inputs.options;
    const chosen = sum(Object.values(choices), (names) => Object.keys(names ?? {}).length);
    const files = this.filesOf("associations").filter(({ file }) => !omit.includes(file));
    return [
      `miRNA-disease associations were read from ${this.accounted(files)}.`,
      omit.length > 0 && `The rows of ${listed(omit)} were withheld from the model.`,
      anyAssociation && "Every association was taken as causal.",
      keepNames && "miRNA names were kept as typed.",
      mergeLoci && "The loci of one miRNA were merged.",
      chosen > 0 && `The reading of ${counted(chosen, "name")} was chosen by hand.`,
    ];
  }

  /** How a view compares miRNAs, as it follows "compared by". */
  view(view: string, setMeasure: SetMeasure): string {
    const given = this.filesOf("similarity", "network").filter((file) => file.view === view);
    if (given[0]) return `the ${viewTitle(view)} ${given[0].role} in ${this.named(given)}`;
    if (view === "gaussian") return `a Gaussian kernel of their known links ${this.cite("gaussian")}`;
    if (view === "sequence") return `the edit distance of the sequences in ${this.from("hairpins", "matures")}`;
    if (view === "expression")
      return `the Tanimoto coefficient of the expression profiles in ${this.from("expression")}`;
    if (view === "pathways") {
      const roles: Role[] = this.filesOf("pathways").length > 0 ? ["pathways"] : ["gene-sets", "targets"];
      return `the Tanimoto coefficient of pathway enrichment from ${this.from(...roles)}`;
    }
    const measure = setMeasure === "edit" ? "edit distance" : "Jaccard index";
    return `the ${measure} of the ${viewTitle(view)} sets in ${this.from(view as Role)}`;
  }

  /** As it follows "compared by". Without a `decay`, it is the default. */
  diseaseTree(diseases?: Partial<Options["diseases"]>): string {
    const decay = diseases?.decay === undefined ? "" : ` (decay ${diseases.decay})`;
    return `Wang's semantic similarity ${this.cite("wang")}${decay} on ${this.from("mesh", "ontology")}`;
  }
}

/** Phrases that may have commas of their own. */
export const inSeries = (phrases: string[]) =>
  phrases.length < 3 ? listed(phrases) : `${phrases.slice(0, -1).join("; ")}; and ${phrases.at(-1)}`;
