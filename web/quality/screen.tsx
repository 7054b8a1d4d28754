import type { Study } from "mircause";
import { route } from "../state/route.ts";
import { Screen, Tabs } from "../ui/layout.tsx";
import { NeedsStudy } from "../ui/needs.tsx";
import { DrugQuality } from "./drugs.tsx";
import { FileInfluence } from "./influence.tsx";
import { MirnaQuality } from "./mirnas.tsx";

const PARTS = [
  { path: "quality", label: "miRNA ranking", Part: MirnaQuality },
  { path: "quality/drugs", label: "Drug ranking", Part: DrugQuality },
  { path: "quality/influence", label: "What did my pairs change?", Part: FileInfluence },
];

function Parts({ study }: { study: Study }) {
  const parts = PARTS.filter(({ Part }) => Part !== DrugQuality || study.contents.drugs.length > 0);
  const Current = parts.find(({ path }) => path === route.value)?.Part ?? MirnaQuality;
  return (
    <>
      <Tabs label="Kinds of evidence" tabs={parts.map(({ path, label }) => [path, label])} />
      <Current study={study} />
    </>
  );
}

export function QualityScreen() {
  return (
    <Screen
      title="Evidence of quality"
      lead="Measured on your own study, and always beside a baseline that only counts links."
    >
      <NeedsStudy>{(study) => <Parts study={study} />}</NeedsStudy>
    </Screen>
  );
}
