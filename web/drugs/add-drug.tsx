import { type InputFile, MircauseError, type Study } from "mircause";
import { useState } from "preact/hooks";
import { freeName } from "../data/add-files.ts";
import { drugView } from "../results/view.ts";
import { runAndShowDrugs } from "../start/begin.ts";
import { engine } from "../state/engine.ts";
import { files } from "../state/inputs.ts";
import { change } from "../state/paths.ts";
import { runTask } from "../state/task.ts";
import { TextInput } from "../ui/controls.tsx";
import { Notice, Section } from "../ui/layout.tsx";

const cell = (text: string) => `"${text.trim().replace(/\s+/g, " ").replaceAll('"', '""')}"`;

/** Reads the file by itself, so that a faulty SMILES never joins the study. Returns the drug's id. */
async function checkedDrug(file: InputFile): Promise<string> {
  const alone = await engine.value.open([file]);
  alone.close();
  const [drug] = alone.contents.drugs;
  if (drug && alone.report.coverage.some(({ covered }) => covered > 0)) return drug;
  throw new MircauseError("input", alone.report.notes.join(" ") || "That is not a SMILES.");
}

/** The drug becomes a small file of the study, and so is saved and removed like any other. */
export function AddDrug({ study }: { study: Study }) {
  const [name, setName] = useState("");
  const [smiles, setSmiles] = useState("");
  const comparable = study.report.coverage.some(
    (entry) => entry.entity === "drug" && ["structure", "smiles"].includes(entry.name) && entry.covered > 0,
  );
  const add = async () => {
    const data = `name\tsmiles\n${cell(name)}\t${cell(smiles)}\n`;
    const file: InputFile = { name: freeName(`${name.trim()}.tsv`), data, role: "drugs" };
    const drug = await runTask("Checking the structure", () => checkedDrug(file));
    if (!drug) return;
    files.value = [...files.value, file];
    change(drugView, { list: "diseases", drug });
    await runAndShowDrugs();
  };
  return (
    <Section title="Add a drug" lead="A new compound borrows the miRNAs of the drugs whose structures resemble it.">
      {comparable ? (
        <div class="add-drug">
          <TextInput label="Drug name" value={name} onChange={setName} />
          <TextInput label="SMILES" placeholder="CC(=O)Oc1ccccc1C(=O)O" value={smiles} onChange={setSmiles} />
          <button type="button" disabled={!name.trim() || !smiles.trim()} onClick={add}>
            Add and score
          </button>
        </div>
      ) : (
        <Notice>
          The study's drugs have no structures to compare a new one with. Add a table of their names or PubChem CIDs
          with a SMILES column first.
        </Notice>
      )}
    </Section>
  );
}
