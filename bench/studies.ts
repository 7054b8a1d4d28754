/** The real studies, as the command's flags with paths inside the data folder. The tests use them too. */
export type StudyFiles = [flag: string, path: string, view?: string][];

const SIX = ["sequence", "expression", "gaussian", "pathways", "targets", "tfs"];

/** The authors' finished networks and labels. */
export const published: StudyFiles = [
  ["associations", "causal/networks/imputed_associations.tsv"],
  ["disease-similarity", "causal/networks/diseases_as_published.tsv.gz"],
  ...SIX.map((view): StudyFiles[0] => ["network", `causal/networks/${view}.tsv.gz`, view]),
];

/** The inputs of the peer's `paper` job. */
export const paper: StudyFiles = [
  ["associations", "causal/train.tsv"],
  ["disease-similarity", "causal/similarity/diseases.tsv.gz"],
  ...["targets", "tfs", "pathways"].map((view): StudyFiles[0] => [
    "similarity",
    `causal/similarity/${view}.tsv.gz`,
    view,
  ]),
  ...["sequence", "expression"].map((view): StudyFiles[0] => ["network", `causal/networks/${view}.tsv.gz`, view]),
];

/** All six views and the diseases from the databases' own files. */
export const rawViews: StudyFiles = [
  ["mesh", "raw/mtrees2019.bin"],
  ["hairpins", "raw/hsa_hairpins_v22.fa"],
  ["matures", "raw/mature.fa"],
  ["aliases", "raw/aliases.txt"],
  ["targets", "raw/miRTarBase_human.gmt"],
  ["tfs", "converted/transmir_human.tsv.gz"],
  ["expression", "converted/microRNAome_mean_rpm.tsv.gz"],
  ["gene-sets", "raw/Reactome_human.gmt"],
];

export const hmdd: StudyFiles = [["associations", "raw/hmdd_v3.2_causal_info.xlsx"], ...rawViews];

/** The authors' training pairs with the non-causal evidence, and the raw views. */
export const training: StudyFiles = [
  ["associations", "causal/train.tsv"],
  ["associations", "causal/noncausal.tsv"],
  ...rawViews,
];

export const large: StudyFiles = [
  ["associations", "large/pairs.tsv.gz"],
  ["disease-similarity", "large/disease_similarity.tsv.gz"],
];

export const drug: StudyFiles = [
  ["drug-mirna", "drug/drug_mirna.tsv"],
  ["associations", "drug/mirna_disease.tsv"],
  ["drug-similarity", "drug/drug_similarity.tsv.gz"],
  ["similarity", "drug/mirna_similarity.tsv.gz", "functional"],
  ["disease-similarity", "drug/disease_similarity.tsv.gz"],
];

export const flagsOf = (files: StudyFiles, folder: string) =>
  files.flatMap(([flag, path, view]) => [`--${flag}`, `${view ? `${view}=` : ""}${folder}/${path}`]);
