/** What the page calls the roles of files and the contents of columns. */
import type { Entity, Field, Role } from "mircause";

export const ROLES: Record<Role, string> = {
  associations: "miRNA-disease pairs",
  mirnas: "More miRNAs to score",
  diseases: "More diseases to score",
  hairpins: "Precursor sequences",
  matures: "Mature sequences",
  loci: "miRNA loci",
  aliases: "miRNA aliases",
  targets: "Target genes",
  tfs: "Transcription factors",
  expression: "Expression",
  pathways: "Pathway p-values",
  "gene-sets": "Pathway gene sets",
  similarity: "miRNA similarity",
  network: "miRNA network",
  mesh: "MeSH disease tree",
  ontology: "Disease ontology",
  synonyms: "Disease synonyms",
  "disease-similarity": "Disease similarity",
  "drug-mirna": "Drug-miRNA pairs",
  drugs: "Drug names and SMILES",
  "drug-similarity": "Drug similarity",
  fingerprints: "Drug fingerprints",
  "side-effects": "Drug side effects",
  "drug-targets": "Drug targets",
  known: "Drug-disease pairs to learn from",
  gold: "Drug-disease pairs to test against",
  test: "miRNA-disease pairs to test against",
  scores: "Another tool's scores",
  names: "Names for a matrix",
};

export const FIELDS: Record<Field, string> = {
  ignored: "Not used",
  mirna: "miRNA",
  disease: "Disease",
  heading: "MeSH heading",
  causality: "Causal or not",
  pmid: "PMID",
  direction: "Up or down",
  species: "Species",
  drug: "Drug",
  cid: "PubChem CID",
  smiles: "SMILES",
  fingerprint: "Fingerprint",
  gene: "Gene",
  support: "Support type",
  term: "Term or sample",
  synonym: "Synonym",
  value: "Value",
};

export const ENTITIES: Record<Entity, { one: string; many: string; title: string }> = {
  mirna: { one: "miRNA", many: "miRNAs", title: "miRNA" },
  disease: { one: "disease", many: "diseases", title: "Disease" },
  drug: { one: "drug", many: "drugs", title: "Drug" },
};

/** The field of a report, or of a study's contents, that lists an entity. */
export const listOf = (entity: Entity) => `${entity}s` as const;

export const choicesOf = <Key extends string>(labels: Record<Key, string>) => Object.entries(labels) as [Key, string][];
