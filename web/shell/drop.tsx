import { useEffect, useState } from "preact/hooks";
import { takeFiles } from "../data/add-files.ts";

/** Takes files dropped anywhere. A browser would otherwise open the file in place of the page and its work. */
export function DropAnywhere() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const withFiles = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, withFiles, { signal: listening.signal });
    };
    listen("dragover", () => setOver(true));
    listen("dragleave", ({ relatedTarget }) => relatedTarget || setOver(false));
    listen("drop", ({ dataTransfer }) => {
      setOver(false);
      takeFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  return over ? <p class="drop-cover">Drop to add. The files stay on this computer.</p> : null;
}
