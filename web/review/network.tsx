import type { Coverage, InputReport, LayerSide } from "mircause";
import { useState } from "preact/hooks";
import { ENTITIES } from "../data/words.ts";
import { Dialog } from "../ui/dialog.tsx";
import { count, decimal, percent } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";

const sizeOf = ({ covered, missing }: Coverage) => covered + missing.length;

export function CoverageSection({ report }: { report: InputReport }) {
  const [shown, setShown] = useState<Coverage>();
  const columns: Column<Coverage>[] = [
    { title: "Data", cell: ({ name }) => name },
    {
      title: "Covers",
      cell: (entry) => (
        <span class="coverage">
          <progress aria-hidden="true" value={entry.covered} max={sizeOf(entry)} />
          {count(entry.covered)} of {count(sizeOf(entry))} {ENTITIES[entry.entity].many}
        </span>
      ),
    },
    {
      title: "Without data",
      numeric: true,
      cell: (entry) =>
        entry.missing.length === 0 ? (
          "0"
        ) : (
          <button
            type="button"
            class="link"
            aria-label={`${count(entry.missing.length)} without ${entry.name}`}
            onClick={() => setShown(entry)}
          >
            {count(entry.missing.length)}
          </button>
        ),
    },
  ];
  const lead =
    report.coverage.length > 0
      ? "A name without data is still scored, from whatever else is known about it."
      : "There are no sequences, targets, disease tree or other similarities, so scores will rest on the links alone.";
  return (
    <Section title="Coverage" lead={lead}>
      {report.coverage.length > 0 && <Table label="Coverage" rows={report.coverage} columns={columns} />}
      {shown && (
        <Dialog drawer title={`Without data in ${shown.name}`} onClose={() => setShown(undefined)}>
          <Table
            label="Names without data"
            rows={shown.missing}
            step={200}
            columns={[{ title: ENTITIES[shown.entity].title, cell: (name) => name }]}
          />
        </Dialog>
      )}
    </Section>
  );
}

const LAYERS: Record<string, string> = {
  causal: "Causal pairs",
  associated: "All miRNA-disease pairs",
  "drug-mirna": "Drug-miRNA pairs",
  known: "Known drug-disease pairs",
  gold: "Drug-disease pairs to test against",
};

function Side({ entity, count: total, linked, meanDegree, maxDegree }: LayerSide) {
  return (
    <>
      {count(linked)} of {count(total)} {ENTITIES[entity].many}
      <small class="below">
        {decimal(meanDegree, 2)} links each, at most {count(maxDegree)}
      </small>
    </>
  );
}

export function LayersSection({ report }: { report: InputReport }) {
  return (
    <Section title="Network" lead="How many names have a link, and what share of all possible pairs is linked.">
      <Table
        label="Network statistics"
        rows={report.layers}
        columns={[
          { title: "Layer", cell: ({ name }) => LAYERS[name] ?? name },
          { title: "From", cell: ({ rows }) => <Side {...rows} /> },
          { title: "To", cell: ({ columns }) => <Side {...columns} /> },
          { title: "Links", numeric: true, cell: ({ links }) => count(links) },
          { title: "Density", numeric: true, cell: ({ sparsity }) => percent(sparsity, 2) },
        ]}
      />
    </Section>
  );
}
