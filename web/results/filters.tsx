import { type Model, type PairStatus, type Prediction, words } from "mircause";
import type { ComponentChildren } from "preact";
import { choicesOf } from "../data/words.ts";
import { MODELS } from "../run/models.ts";
import { files } from "../state/inputs.ts";
import { toggled } from "../state/paths.ts";
import { Check } from "../ui/controls.tsx";
import type { Filters } from "./view.ts";

interface FilterProps {
  prediction: Prediction;
  view: Filters;
  onChange: (filters: Partial<Filters>) => void;
}

function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="filter-group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {children}
    </fieldset>
  );
}

/** The models to show beside that of `prediction`. */
export const comparedWith = ({ report }: Prediction, { compare }: Filters): Model[] =>
  compare.filter((model) => model !== report.options.model);

export function PairFilters({ prediction, view, onChange }: FilterProps) {
  const { model } = prediction.report.options;
  const imputes = model === "dni-mdcap" || view.status.every((status) => status === "imputed");
  const offered: PairStatus[] = imputes ? ["new", "imputed", "associated", "known"] : ["new", "associated", "known"];
  // To the core no status means every status, so the last one stays.
  const isLast = (status: PairStatus) => offered.every((other) => view.status.includes(other) === (other === status));
  const isOwn = (name: string) => files.value.some((file) => file.name === name && !file.reference);
  const others = choicesOf(MODELS).flatMap(([other]) => (other === model ? [] : [other]));
  return (
    <div class="filters">
      <Group label="Show">
        {offered.map((status) => (
          <Check
            key={status}
            label={words.capitalised(status)}
            value={view.status.includes(status)}
            disabled={isLast(status)}
            onChange={(wanted) => onChange({ status: toggled(view.status, status, wanted) })}
          />
        ))}
        {(view.mine || prediction.study.contents.associationFiles.some(isOwn)) && (
          <Check
            label="Only mine"
            value={view.mine}
            // Most of the user's own pairs are known ones.
            onChange={(mine) => onChange(mine ? { mine, status: toggled(view.status, "known", true) } : { mine })}
          />
        )}
        <Check label="Best locus only" value={view.groupLoci} onChange={(groupLoci) => onChange({ groupLoci })} />
      </Group>
      <Group label="Compare with">
        {others.map((other) => (
          <Check
            key={other}
            label={words.modelTitle(other)}
            value={view.compare.includes(other)}
            onChange={(wanted) => onChange({ compare: toggled(view.compare, other, wanted) })}
          />
        ))}
      </Group>
    </div>
  );
}
