/**
 * Circular fingerprints (Rogers and Hahn's ECFP4) of molecules that OpenChemLib reads from SMILES. The library's own
 * fingerprint runs 512 substructure searches per molecule, which takes seconds for a few hundred drugs.
 */
import { Molecule } from "openchemlib";
import type { Fingerprint } from "./generated/api.ts";

const radius = 2;
const longestSmiles = 2000;

function hash(numbers: number[]): number {
  let state = 0x811c9dc5;
  for (const number of numbers) {
    state = Math.imul(state ^ number, 0x9e3779b1);
    state ^= state >>> 15;
  }
  return state >>> 1;
}

function parse(smiles: string): Molecule {
  if (smiles.length > longestSmiles) throw new Error(`it is longer than ${longestSmiles} characters`);
  // The parser takes a string that was cut short inside a branch for a smaller molecule.
  if (smiles.split("(").length > smiles.split(")").length) throw new Error("a bracket is not closed");
  const molecule = Molecule.fromSmiles(smiles, { noCoordinates: true, noStereo: true });
  molecule.ensureHelperArrays(Molecule.cHelperRings);
  if (molecule.getAtoms() === 0 || /^[^a-z]*$/i.test(smiles)) throw new Error("it has no atoms");
  for (let atom = 0; atom < molecule.getAtoms(); atom++) {
    if (molecule.getAtomicNo(atom) === 6 && molecule.getOccupiedValence(atom) > 4) {
      throw new Error("a carbon has more than four bonds");
    }
  }
  return molecule;
}

function circularFeatures(molecule: Molecule): number[] {
  const atoms = Array.from({ length: molecule.getAtoms() }, (_, atom) => atom);
  let labels = atoms.map((atom) =>
    hash([
      molecule.getAtomicNo(atom),
      molecule.getConnAtoms(atom),
      molecule.getAllHydrogens(atom),
      molecule.getAtomCharge(atom),
      Number(molecule.isRingAtom(atom)),
    ]),
  );
  const features = new Set(labels);
  for (let step = 0; step < radius; step++) {
    const inner = labels;
    labels = inner.map((label, atom) => {
      const neighbours = Array.from({ length: molecule.getConnAtoms(atom) }, (_, place) => {
        const bond = molecule.getConnBond(atom, place);
        const kind = molecule.isAromaticBond(bond) ? 0 : molecule.getBondOrder(bond);
        return hash([kind, inner[molecule.getConnAtom(atom, place)] ?? 0]);
      });
      return hash([label, ...neighbours.sort((a, b) => a - b)]);
    });
    for (const label of labels) features.add(label);
  }
  return [...features].sort((a, b) => a - b);
}

/** Every way of writing one molecule gives the same bits. Stereochemistry is ignored. */
export function fingerprintOf(smiles: string): Partial<Fingerprint> {
  try {
    return { bits: circularFeatures(parse(smiles)) };
  } catch (error) {
    return { problem: (error as Error).message.replace(/^.*SmilesParser: /, "") };
  }
}
