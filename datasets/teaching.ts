/** A synthetic study in the formats of the real databases. Every name and number in it is invented. */
import { associationFile, drugFile, drugMirnaFile, knownLinkFile, treeFile } from "./teaching/literature.ts";
import { expressionFile, geneSetFile, sequenceFiles, targetFile, tfFile } from "./teaching/molecules.ts";
import { inventWorld } from "./teaching/world.ts";

export interface TeachingOptions {
  mirnas?: number;
  diseases?: number;
  /** With 0 the study has no drug files. */
  drugs?: number;
  seed?: number;
}

const file = <Role extends string>(role: Role, name: string, data: string) => ({
  name: `synthetic_${name}`,
  data,
  role,
});

/** The study's files. The same options always give the same bytes. */
export function teachingStudy({ mirnas = 120, diseases = 40, drugs = 30, seed = 1 }: TeachingOptions = {}) {
  if (![mirnas - 1, diseases - 1, drugs].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError("A teaching study needs whole numbers: at least 1 miRNA, 1 disease and 0 drugs.");
  }
  const world = inventWorld({ mirnas, diseases, drugs }, seed);
  const { hairpins, matures } = sequenceFiles(world);
  const drugLayer = [
    file("drugs", "drugs.tsv", drugFile(world)),
    file("drug-mirna", "drug_mirna.tsv", drugMirnaFile(world)),
    file("known", "drug_disease.tsv", knownLinkFile(world)),
  ];
  return [
    file("associations", "associations.tsv", associationFile(world)),
    file("mesh", "mtrees.txt", treeFile(world)),
    file("hairpins", "hairpins.fa", hairpins),
    file("matures", "matures.fa", matures),
    file("targets", "targets.gmt", targetFile(world)),
    file("tfs", "tfs.tsv", tfFile(world)),
    file("expression", "expression.tsv", expressionFile(world)),
    file("gene-sets", "pathways.gmt", geneSetFile(world)),
    ...(drugs > 0 ? drugLayer : []),
  ];
}
