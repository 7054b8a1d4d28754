import type { Core } from "./core.ts";
import type { Fingerprint, InputReport } from "./generated/api.ts";

/** Those of the last study, so that opening it again with other choices is quick. */
let remembered = new Map<string, Partial<Fingerprint>>();

/** Gives an open study the fingerprints of its SMILES, and returns `report` with what became of them. */
export async function addStructures(core: Core, study: number, report: InputReport): Promise<InputReport> {
  const smiles = core.call("drugSmiles", { study });
  if (!smiles.some(Boolean)) return report;
  // The chemistry library starts up only for a study that needs it.
  const { fingerprintOf } = await import("./smiles.ts");
  remembered = new Map(smiles.filter(Boolean).map((text) => [text, remembered.get(text) ?? fingerprintOf(text)]));
  const fingerprints = smiles.map((text) => remembered.get(text) ?? {});
  const { coverage, notes } = core.call("addStructures", { study, fingerprints });
  return { ...report, coverage: [...report.coverage, coverage], notes: [...report.notes, ...notes] };
}
