/** The findings of the teaching study: what an invented literature reports about its world. */
import { cycle, Random, times } from "./random.ts";
import { branchOf, type Disease, type Mirna, precursorName, table, type World } from "./world.ts";

/** Draws by popularity, from one module or from all. */
function sampler<T extends { module: number; popularity: number }>(items: T[], world: World, random: Random) {
  const fromAll = random.byPopularity(items);
  const fromModule = times(world.modules, (module) =>
    random.byPopularity(items.filter((item) => item.module === module)),
  );
  return (module?: number) => (module === undefined ? fromAll() : cycle(fromModule, module)());
}

/** Made up, but in the range of real PubMed ids so that a time split can be tried. */
const pmid = (random: Random) => 20_000_000 + random.below(11_000_000);

function category(mirna: Mirna, causal: boolean, random: Random): string {
  if (random.chance(0.3)) return causal ? "target gene" : "circulation_biomarker_diagnosis_ns";
  const raised = mirna.raised === random.chance(0.9);
  if (causal) return `genetics_overexpression_${raised ? "promote" : "suppress"}`;
  return `${random.pick(["tissue_expression", "circulation_biomarker_diagnosis"])}_${raised ? "up" : "down"}`;
}

/** HMDD's causal table. Causal findings keep mostly within a module; the others mostly follow popularity. */
export function associationFile(world: World): string {
  const random = new Random(world.seed, "associations");
  const drawMirna = sampler(world.mirnas, world, random);
  const drawDisease = sampler(world.diseases, world, random);
  const finding = (mirna: Mirna, disease: Disease, causal: boolean) => [
    category(mirna, causal, random),
    precursorName(mirna),
    disease.name,
    pmid(random),
    causal ? "yes" : "no",
  ];
  // Every name is mentioned once, so that the study has the size that was asked for.
  const rows = [
    ...world.mirnas.map((mirna) => finding(mirna, drawDisease(mirna.module), false)),
    ...world.diseases.map((disease) => finding(drawMirna(disease.module), disease, true)),
  ];
  const cells = world.mirnas.length * world.diseases.length;
  const wanted = Math.min(cells / 4, 23.5 * Math.sqrt(cells));
  while (rows.length < wanted) {
    const disease = drawDisease();
    const causal = random.chance(0.4);
    const withinModule = random.chance(causal ? 0.85 : 0.3);
    rows.push(finding(drawMirna(withinModule ? disease.module : undefined), disease, causal));
  }
  return table([["category", "mir", "disease", "pmid", "causality"], ...rows]);
}

/** The form of MeSH's mtrees file. */
export function treeFile(world: World): string {
  const branches = times(world.modules, branchOf).map((branch) => ({ ...branch, name: `${branch.creature} Diseases` }));
  return [{ name: "Synthetic Diseases", treeNumber: "C99" }, ...branches, ...world.diseases]
    .map(({ name, treeNumber }) => `${name};${treeNumber}\n`)
    .join("");
}

/** Two drugs in three have miRNAs of their own, and mostly move them against the diseases of their module. */
export function drugMirnaFile(world: World): string {
  const random = new Random(world.seed, "drug-mirna");
  const drawMirna = sampler(world.mirnas, world, random);
  const studied = world.drugs.filter((_, index) => Math.floor(index / world.modules) % 3 !== 2);
  const rows = studied.flatMap((drug) =>
    times(4 + random.below(8), () => {
      const mirna = drawMirna(random.chance(0.8) ? drug.module : undefined);
      const lowers = mirna.raised === random.chance(0.8);
      return [drug.name, precursorName(mirna), pmid(random), lowers ? "down-regulated" : "up-regulated"];
    }),
  );
  return table([["drug", "miRNA", "PMID", "Expression pattern of miRNA"], ...rows]);
}

export function knownLinkFile(world: World): string {
  const random = new Random(world.seed, "known");
  const drawDisease = sampler(world.diseases, world, random);
  const rows = world.drugs.flatMap((drug) => {
    const diseases = times(3 + random.below(5), () => drawDisease(random.chance(0.8) ? drug.module : undefined));
    return [...new Set(diseases)].map((disease) => [drug.name, disease.name]);
  });
  return table([["drug", "disease"], ...rows]);
}

export function drugFile(world: World): string {
  return table([["id", "name", "smiles"], ...world.drugs.map(({ name, smiles }) => [name, name, smiles])]);
}
