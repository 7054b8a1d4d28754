/** The public studies. Their terms keep them out of the public page, so it lists their files instead. */
import { type ExampleId, filesOf, publishedName } from "../../datasets/manifest.ts";
import { isReady } from "../state/examples.ts";
import { files } from "../state/inputs.ts";
import { href } from "../state/route.ts";
import { counted } from "../ui/format.ts";
import { Badge, OutsideLink, Screen } from "../ui/layout.tsx";
import { Table } from "../ui/table.tsx";
import { addReadyStudy } from "./add-files.ts";
import { DropZone } from "./file-chooser.tsx";

export const PUBLIC_STUDIES: Record<ExampleId, { title: string; text: string }> = {
  hmdd: {
    title: "HMDD v3.2",
    text: "Curated human miRNA-disease findings, with sequences, targets, pathways and the MeSH tree.",
  },
  drugs: {
    title: "SM2miR drugs",
    text: "Which drugs move which miRNAs, joined to HMDD's diseases and to drug similarities.",
  },
};

const isAdded = (names: string[]) => files.value.some(({ name }) => names.includes(name));

/** One public study, as the data screen offers it. */
export function ReferenceOffer({ id }: { id: ExampleId }) {
  const { title, text } = PUBLIC_STUDIES[id];
  const complete = filesOf(id).every((file) => isAdded([file.name, publishedName(file)]));
  return (
    <div class="offer">
      <h3>
        {title} {complete && <Badge kind="known">added</Badge>}
      </h3>
      <small>{text}</small>
      {isReady(id) ? (
        <button type="button" disabled={complete} onClick={() => addReadyStudy(id)}>
          Add {title}
        </button>
      ) : (
        <a class="button" href={href(`data/${id}`)}>
          Get the {counted(filesOf(id).length, "file")}
        </a>
      )}
    </div>
  );
}

export function PublicFilesScreen({ id }: { id: ExampleId }) {
  const lead =
    "Some of these are for academic use only, so this page cannot include them. Read their terms, save each " +
    "(right-click, “Save link as”), and drop them all here at once. A saved project then keeps them for you.";
  return (
    <Screen title={`The files of ${PUBLIC_STUDIES[id].title}`} lead={lead}>
      <Table
        label="Public files"
        rows={filesOf(id)}
        columns={[
          { title: "Download", cell: (file) => <OutsideLink to={file.url}>{publishedName(file)}</OutsideLink> },
          { title: "Holds", cell: (file) => file.content },
          { title: "Source", cell: (file) => file.source },
          { title: "Terms", cell: (file) => file.terms },
        ]}
      />
      <DropZone />
    </Screen>
  );
}
