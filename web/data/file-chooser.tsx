import { useRef, useState } from "preact/hooks";
import { Field } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { addFiles, freeName, takeFiles } from "./add-files.ts";

export function FileChooser({ label, accept, primary }: { label: string; accept?: string; primary?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement) => {
    takeFiles([...(chooser.files ?? [])]);
    // Or choosing the same file again, after editing it, would go unnoticed.
    chooser.value = "";
  };
  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={!accept}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

export const addPasted = (text: string) => addFiles([{ name: freeName("pasted.txt"), data: text }]);

function PasteButton() {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  const add = () => {
    addPasted(text);
    setText("");
    setOpen(false);
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Paste text
      </button>
      {open && (
        <Dialog title="Paste a table" onClose={() => setOpen(false)}>
          <Field label="Rows" help="Cells copied from a spreadsheet, or one pair per line. A header is optional.">
            {(wiring) => (
              <textarea
                {...wiring}
                autofocus
                rows={10}
                value={text}
                placeholder={"miR-21-5p\tBreast cancer\nlet-7a\tLung Neoplasms"}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            )}
          </Field>
          <button type="button" class="primary" disabled={text.trim() === ""} onClick={add}>
            Add to the study
          </button>
        </Dialog>
      )}
    </>
  );
}

/** Only a sign: files can be dropped anywhere on the page. */
export function DropZone() {
  return (
    <div class="drop-zone">
      <h2>Drop files here</h2>
      <p class="muted">Excel, CSV, TSV, FASTA, GMT, MeSH or OBO, zipped or not. Each is recognised by its content.</p>
      <div class="row">
        <FileChooser label="Choose files" primary />
        <PasteButton />
      </div>
    </div>
  );
}
