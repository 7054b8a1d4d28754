import { type Control, type Prediction, words } from "mircause";
import { listOf } from "../data/words.ts";
import { change } from "../state/paths.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { Segmented, Select } from "../ui/controls.tsx";
import { Disclosure } from "../ui/layout.tsx";
import { otherModelColumn, rankColumn, STATUSES, scoreColumn, specificityColumn, statusColumn } from "./columns.tsx";
import { PairExplanation } from "./explanation.tsx";
import { comparedWith, PairFilters } from "./filters.tsx";
import { NamePicker } from "./name-picker.tsx";
import { PairList } from "./pair-list.tsx";
import { CANDIDATES, shortlistView } from "./view.ts";

const LENGTHS = [10, 20, 50, 100].map((length) => [length, `Top ${length}`] as const);

/** Where to look first: at the user's own best pair, or else at the best candidate of all. */
async function firstPair(prediction: Prediction, control: Control) {
  for (const query of [{ mine: true }, { status: CANDIDATES }, {}]) {
    const [row] = (await prediction.query({ ...query, limit: 1 }, control)).rows;
    if (row) return row;
  }
}

/** The disease or miRNA whose shortlist is on show. */
export function useShortlistName(prediction: Prediction, per: "disease" | "mirna") {
  const { study } = prediction;
  const chosen = shortlistView.value[per];
  const isPresent = chosen !== undefined && study.contents[listOf(per)].includes(chosen);
  const first = useAsync(
    async (control) => {
      if (isPresent) return;
      const row = await firstPair(prediction, control);
      if (row && !control.signal?.aborted) change(shortlistView, { [per]: row[per] });
    },
    [study, per, isPresent],
  );
  return { ...first, pending: !isPresent, value: isPresent ? chosen : undefined };
}

function Legend() {
  return (
    <Disclosure summary="How to read this list">
      <dl class="terms">
        <dt>Rank</dt>
        <dd>The place by score among the pairs that are not yet known. Filters and grouped loci leave gaps.</dd>
        <dt>Score</dt>
        <dd>Only the order matters: it is not a probability, and the scores of two models are on different scales.</dd>
        <dt>Specificity</dt>
        <dd>
          How much higher the miRNA stands for this disease than for diseases in general, in standard deviations. The
          same few miRNAs head most lists by score; this finds those that stand out here.
        </dd>
        {Object.entries(STATUSES).map(([status, meaning]) => [
          <dt key={status}>{words.capitalised(status)}</dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
        <dt>Known locus</dt>
        <dd>The same miRNA is already known to cause this disease, under the name of another of its loci.</dd>
        <dt>No known link</dt>
        <dd>The miRNA or the disease has no causal link at all, so the score rests on weaker evidence.</dd>
      </dl>
    </Disclosure>
  );
}

export function Shortlist({ prediction }: { prediction: Prediction }) {
  const view = shortlistView.value;
  const { per, specific, length, status, mine, groupLoci } = view;
  const set = (fields: Partial<typeof view>) => change(shortlistView, fields);
  const name = useShortlistName(prediction, per);
  const compare = comparedWith(prediction, view);
  const query = { exact: true, limit: length, specific, status, mine, groupLoci, compare };
  const others = compare.map((model) => otherModelColumn(model, per));
  return (
    <>
      <div class="controls">
        <div class="toolbar">
          <div class="row">
            <Segmented<typeof per>
              label="Shortlist"
              value={per}
              choices={[
                ["disease", "For a disease"],
                ["mirna", "For a miRNA"],
              ]}
              onChange={(next) => set({ per: next })}
            />
            <NamePicker
              source={prediction}
              entity={per}
              shown={name.value ?? ""}
              onChange={(id) => set({ [per]: id })}
            />
          </div>
          <div class="row">
            <Segmented
              label="Rank by"
              value={specific}
              choices={[
                [false, "By score"],
                [true, "By specificity"],
              ]}
              onChange={(next) => set({ specific: next })}
            />
            <Select bare label="Length" value={length} choices={LENGTHS} onChange={(next) => set({ length: next })} />
          </div>
        </div>
        <PairFilters prediction={prediction} view={view} onChange={set} />
      </div>
      <Await state={name}>
        {(chosen) => (
          <PairList
            source={prediction}
            query={{ ...query, [per]: chosen }}
            entity={per === "disease" ? "mirna" : "disease"}
            of={chosen}
            columns={[
              [rankColumn(per, "Rank")],
              [statusColumn, scoreColumn, ...(specific || others.length === 0 ? [specificityColumn] : []), ...others],
            ]}
            explain={(row) => <PairExplanation prediction={prediction} row={row} />}
          >
            <Legend />
          </PairList>
        )}
      </Await>
    </>
  );
}
