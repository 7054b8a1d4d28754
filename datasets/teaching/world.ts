/**
 * The hidden truth behind the teaching study. Each module is one invented biological process, with its own miRNA
 * families, its own branch of diseases and its own chemical class of drugs. The files show it only through noise.
 */
import { cycle, Random, times } from "./random.ts";

export interface Mirna {
  /** "101a" in syn-mir-101a. */
  number: string;
  family: number;
  module: number;
  /** How much it is studied: a whole number with a long tail. */
  popularity: number;
  /** Whether the diseases of its module raise it or lower it. */
  raised: boolean;
}

export interface Disease {
  name: string;
  treeNumber: string;
  module: number;
  popularity: number;
}

export interface Drug {
  name: string;
  smiles: string;
  module: number;
}

export interface World {
  seed: number;
  modules: number;
  mirnas: Mirna[];
  diseases: Disease[];
  drugs: Drug[];
}

const words = (text: string) => text.split(" ");
const creatures = words("Dragon Griffin Mermaid Phoenix Troll Unicorn Goblin Kraken Sphinx Yeti");
const habitats = ["", ...words("Arctic Desert Forest Island Mountain").map((habitat) => `${habitat} `)];
const ailments = words("Fever Cough Itch Gout Hiccups Palsy Dropsy Colic Rash Tremor Vertigo Insomnia");
const drugPrefixes = words("Fablo Mytho Fictio Phanto Dreamo Mocko Legendo Whimso");
const drugStems = words("mycin statin prazole tinib caine dipine sartan profen lukast vudine");
/** Ring systems that take one substituent in front and one behind. */
const scaffolds = words(
  "c1ccc2ncnc(c2c1)N C1CCN(CC1)S(=O)(=O) c1sc(nc1C)NC(=O) C1OC(C(O)C1O)O c1ccc(cc1)C(=O)C=C C1CC2CCC1C(C2)OC(=O) " +
    "c1cc2ccccc2n1CC(O) C1=NN(C(=O)C1)C c1oc(cc1)C=NN C1SCC(N1)C(=O)O",
);
const heads = words("C CC CO FC(F)(F) Cl N#C CN(C) OC Br CC(C)");
const tails = words("C CC CCO CCN C(C)C CC#C CCF C3CC3 CCOC CCS");

/** The name and tree number of the branch that holds a module's diseases. */
export function branchOf(module: number): { creature: string; treeNumber: string } {
  return {
    creature: cycle(habitats, Math.floor(module / creatures.length)) + cycle(creatures, module),
    treeNumber: `C99.${100 + module}`,
  };
}

/** A Pareto-like weight from 2 up to a cap that grows with the list, as in the literature. */
function popularity(random: Random, count: number): number {
  return Math.round(2 / (random.uniform() + 20 / (count + 100)) + 1);
}

function inventMirnas(count: number, modules: number, random: Random): Mirna[] {
  const mirnas: Mirna[] = [];
  for (let family = 0; mirnas.length < count; family++) {
    const size = Math.min(random.pick([1, 1, 2, 3, 4]), count - mirnas.length);
    const raised = random.chance(0.5);
    for (let member = 0; member < size; member++) {
      const number = `${101 + family}${size > 1 ? "abcd"[member] : ""}`;
      mirnas.push({ number, family, module: family % modules, popularity: popularity(random, count), raised });
    }
  }
  return mirnas;
}

function inventDisease(index: number, count: number, modules: number, random: Random): Disease {
  const module = index % modules;
  const place = Math.floor(index / modules);
  const type = Math.floor(place / ailments.length);
  const { creature, treeNumber } = branchOf(module);
  return {
    name: `${creature} ${cycle(ailments, place + module)}${type ? `, Type ${type}` : ""}`,
    treeNumber: `${treeNumber}.${100 + (place % ailments.length)}${type ? `.${100 + type}` : ""}`,
    module,
    popularity: popularity(random, count),
  };
}

function inventDrug(index: number, modules: number, random: Random): Drug {
  const module = index % modules;
  const place = Math.floor(index / modules);
  const numbered = place >= drugPrefixes.length || module >= drugStems.length;
  const linker = "C".repeat(Math.floor(module / scaffolds.length));
  return {
    name: `${cycle(drugPrefixes, place)}${cycle(drugStems, module)}${numbered ? `-${index + 1}` : ""}`,
    smiles: cycle(heads, place + module) + cycle(scaffolds, module) + linker + random.pick(tails),
    module,
  };
}

export function inventWorld(size: { mirnas: number; diseases: number; drugs: number }, seed: number): World {
  const random = new Random(seed, "world");
  // A family has at most four members, so every module gets a miRNA and a disease.
  const modules = Math.min(Math.ceil(Math.sqrt(size.mirnas) / 2), Math.ceil(size.mirnas / 4), size.diseases);
  return {
    seed,
    modules,
    mirnas: inventMirnas(size.mirnas, modules, random),
    diseases: times(size.diseases, (index) => inventDisease(index, size.diseases, modules, random)),
    drugs: times(size.drugs, (index) => inventDrug(index, modules, random)),
  };
}

export const precursorName = (mirna: Mirna) => `syn-mir-${mirna.number}`;
export const matureName = (mirna: Mirna) => `syn-miR-${mirna.number}-5p`;

/** Tab-separated text. */
export const table = (rows: (string | number)[][]) => rows.map((row) => `${row.join("\t")}\n`).join("");
