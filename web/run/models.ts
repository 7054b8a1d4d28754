/** The models, in words for someone who has read neither paper. */
import type { DrugModel, Model } from "mircause";

export const MODELS: Record<Model, string> = {
  learned:
    "Recommended. Trains on this study to find which kinds of evidence mark a causal pair. It ranked best in our tests.",
  "dni-mdcap":
    "The published method. It fills in each similarity network, then spreads known links over it. Its top ranks vary with the seed.",
  mdcap: "The earlier published method. It spreads known links between miRNAs, and diseases, that share links.",
  popularity: "The baseline to beat. Much-studied miRNAs and diseases rank first, whatever the pair.",
};

export const DRUG_MODELS: Record<DrugModel, string> = {
  learned:
    "Learns from the known diseases of similar drugs, and from miRNAs. It needs drug-disease pairs to learn from.",
  specific: "Ranks the diseases whose miRNAs this drug moves more than other drugs do.",
  mirddcr: "The published random walks from drugs to miRNAs to diseases. It gives most drugs the same top ten.",
  hypergeometric: "Tests whether a drug and a disease share more miRNAs than chance would give.",
  popularity: "The baseline to beat. Diseases with many miRNAs rank first, whatever the drug.",
};
