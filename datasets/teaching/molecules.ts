/** The reference files of the teaching study. Sizes are set so that the paper's thresholds give usable networks. */
import { cycle, Random, times } from "./random.ts";
import { type Mirna, matureName, precursorName, table, type World } from "./world.ts";

const bases = "ACGU";
const matureStart = 8;
const matureLength = 22;

/** Members of a family descend from one hairpin and keep its seed. */
export function sequenceFiles(world: World): { hairpins: string; matures: string } {
  let hairpins = "";
  let matures = "";
  for (const mirna of world.mirnas) {
    const ancestor = new Random(world.seed, `family ${mirna.family}`);
    const random = new Random(world.seed, `sequence ${mirna.number}`);
    const hairpin = times(70 + ancestor.below(30), (place) => {
      const inherited = ancestor.pick(bases);
      const inSeed = place > matureStart && place < matureStart + 8;
      return !inSeed && random.chance(0.15) ? random.pick(bases) : inherited;
    }).join("");
    hairpins += `>${precursorName(mirna)} synthetic stem-loop\n${hairpin}\n`;
    matures += `>${matureName(mirna)} synthetic\n${hairpin.slice(matureStart, matureStart + matureLength)}\n`;
  }
  return { hairpins, matures };
}

/** Numbered genes, of which every module owns an equal share. */
class Genes {
  constructor(
    readonly prefix: string,
    readonly perModule: number,
    readonly modules: number,
  ) {}

  /** About `share` of all genes. Most come from the module's own, and its first genes are the likeliest. */
  draw(random: Random, module: number, share: number): string[] {
    const total = this.perModule * this.modules;
    const drawn = times(Math.ceil(share * total), () =>
      random.chance(0.7)
        ? module + this.modules * Math.floor(this.perModule * random.uniform() * random.uniform())
        : random.below(total),
    );
    return [...new Set(drawn)].sort((a, b) => a - b).map((gene) => `${this.prefix}${gene + 1}`);
  }
}

const targetGenes = (world: World) => new Genes("SYNG", 200, world.modules);

/** The miRNAs that one source covers: no real database has them all. */
const covered = (world: World, random: Random): Mirna[] =>
  world.mirnas.filter((_, index) => index === 0 || random.chance(0.95));

export function targetFile(world: World): string {
  const random = new Random(world.seed, "targets");
  const genes = targetGenes(world);
  return table(
    covered(world, random).map((mirna) => [
      matureName(mirna),
      "synthetic",
      ...genes.draw(random, mirna.module, random.between(0.03, 0.055)),
    ]),
  );
}

export function geneSetFile(world: World): string {
  const random = new Random(world.seed, "pathways");
  const genes = targetGenes(world);
  return table(
    times(8 * world.modules, (index) => [
      `Synthetic pathway ${index + 1}`,
      "synthetic",
      ...genes.draw(random, index % world.modules, random.between(0.2, 0.5) / world.modules),
    ]),
  );
}

export function tfFile(world: World): string {
  const random = new Random(world.seed, "tfs");
  const factors = new Genes("SYNTF", 20, world.modules);
  const rows = covered(world, random).flatMap((mirna) =>
    factors
      .draw(random, mirna.module, random.between(0.06, 0.11))
      .map((factor) => [factor, precursorName(mirna), random.pick(["Activation", "Repression"])]),
  );
  return table([["TF", "miRNA", "function"], ...rows]);
}

/** Reads per million. Each module has its own pattern over the tissues. */
export function expressionFile(world: World): string {
  const random = new Random(world.seed, "expression");
  const tissues = times(24, (index) => `Synthetic_tissue_${index + 1}`);
  const patterns = times(world.modules, () => tissues.map(() => random.between(0, 10)));
  const rows = covered(world, random).map((mirna) => [
    matureName(mirna),
    ...cycle(patterns, mirna.module).map((doublings) => {
      const level = 2 ** Math.round(Math.max(0, doublings + random.between(-2.5, 2.5)));
      return (level * random.between(0.7, 1.4)).toFixed(1);
    }),
  ]);
  return table([["miRNA", ...tissues], ...rows]);
}
