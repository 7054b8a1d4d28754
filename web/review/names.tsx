import type { InputReport } from "mircause";
import { useMemo, useState } from "preact/hooks";
import { ENTITIES, listOf } from "../data/words.ts";
import { studyOptions } from "../state/inputs.ts";
import { change } from "../state/paths.ts";
import { Check, Segmented, TextInput } from "../ui/controls.tsx";
import { count, counted } from "../ui/format.ts";
import { Badge, Disclosure, Section } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { choiceFor, type Name, NameChoice } from "./name-choice.tsx";

const ALL_ENTITIES = ["mirna", "disease", "drug"] as const;

export const namesIn = (report: InputReport): Name[] =>
  ALL_ENTITIES.flatMap((entity) => report[listOf(entity)].names.map((name) => ({ ...name, entity })));

const FILTERS = {
  // A choice keeps its row here, so that it can be undone.
  "To check": (name: Name) => name.needsLook || choiceFor(name) !== undefined,
  Renamed: ({ became, typed }: Name) => became.some((name) => name !== typed),
  New: ({ isNew }: Name) => isNew,
  "Left out": ({ became }: Name) => became.length === 0,
  All: () => true,
};
type Filter = keyof typeof FILTERS;

const COLUMNS: Column<Name>[] = [
  {
    title: "Typed",
    width: 14,
    cell: ({ typed, entity, uses }) => (
      <>
        {typed}
        <small class="below">
          {ENTITIES[entity].one}, {uses === 1 ? "once" : `${count(uses)} times`}
        </small>
      </>
    ),
  },
  {
    title: "Became",
    width: 16,
    cell: ({ became, isNew }) => (
      <>
        {became.join(" and ")} {became.length === 0 && <Badge kind="warning">left out</Badge>}
        {isNew && <Badge kind="new">new</Badge>}
      </>
    ),
  },
  { title: "Why", width: 16, cell: ({ why }) => <span class="muted">{why || "taken as it is"}</span> },
  { title: "Your choice", cell: (name) => <NameChoice name={name} /> },
];

function Merged({ report }: { report: InputReport }) {
  const merged = ALL_ENTITIES.flatMap((entity) => report[listOf(entity)].merged);
  if (merged.length === 0) return null;
  return (
    <Disclosure summary={`${counted(merged.length, "name")} merged from several spellings`}>
      <Table
        label="Merged names"
        rows={merged}
        step={20}
        columns={[
          { title: "Name", cell: ({ name }) => name },
          { title: "Typed as", cell: ({ typed }) => typed.join("; ") },
        ]}
      />
    </Disclosure>
  );
}

function NameRules({ report }: { report: InputReport }) {
  const { keepNames = false, mergeLoci = false, species = "" } = studyOptions.value;
  return (
    <Disclosure summary="How names are read">
      <div class="fields">
        <Check
          label="Keep miRNA names as typed"
          help="For a study of mature forms. Otherwise miR-21-5p and miR-21-3p both become mir-21."
          value={keepNames}
          onChange={(on) => change(studyOptions, { keepNames: on || undefined })}
        />
        <Check
          label="Merge loci"
          help="mir-124-1 and mir-124-2 become mir-124. HMDD keeps them apart."
          value={mergeLoci}
          onChange={(on) => change(studyOptions, { mergeLoci: on || undefined })}
        />
        <TextInput
          lazy
          label="Species"
          help="A miRBase prefix, such as hsa or mmu. Rows of other species are left out."
          value={species}
          placeholder={report.species}
          onChange={(prefix) => change(studyOptions, { species: prefix.trim() || undefined })}
        />
      </div>
    </Disclosure>
  );
}

export function Names({ report }: { report: InputReport }) {
  const names = useMemo(() => namesIn(report), [report]);
  const [filter, setFilter] = useState<Filter>("To check");
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const isSought = ({ typed, became }: Name) => [typed, ...became].some((name) => name.toLowerCase().includes(sought));
  const rows = names.filter(FILTERS[filter]).filter(isSought);
  const open = names.filter((name) => name.needsLook).length;
  const choices = (Object.keys(FILTERS) as Filter[]).map(
    (key) => [key, `${key} ${count(key === "To check" ? open : names.filter(FILTERS[key]).length)}`] as const,
  );
  const lead =
    open > 0
      ? `${counted(open, "name")} of yours may be mistyped. A near match is offered, never taken for you.`
      : "Nothing needs a decision. You can still change any name; the project keeps your choices.";
  return (
    <Section title="Names" lead={lead}>
      <div class="toolbar">
        <Segmented label="Names to show" value={filter} choices={choices} onChange={setFilter} />
        <TextInput
          bare
          type="search"
          label="Find a name"
          placeholder="Find a name"
          value={search}
          onChange={(text) => {
            if (search === "") setFilter("All");
            setSearch(text);
          }}
        />
      </div>
      {rows.length > 0 && (
        <div class="names">
          <Table
            key={filter}
            label="Names"
            rows={rows}
            columns={COLUMNS}
            step={25}
            keyOf={({ entity, typed }) => `${entity} ${typed}`}
          />
        </div>
      )}
      {rows.length === 0 && sought && <p class="muted">No name here contains that.</p>}
      <Merged report={report} />
      <NameRules report={report} />
    </Section>
  );
}
