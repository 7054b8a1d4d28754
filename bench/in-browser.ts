/** The entry that bench/library.ts loads into an empty page. The files come from that page's file input. */
import { createEngine, type InputFile } from "mircause";
import { measureFeatures } from "./features.ts";

async function measureInBrowser(settings: Omit<InputFile, "data">[], slow: boolean) {
  const chosen = Array.from(document.querySelector("input")?.files ?? []);
  const contents = await Promise.all(chosen.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  const files = settings.map((file, index) => ({ ...file, data: contents[index] ?? "" }));
  return measureFeatures(createEngine({ workers: 1 }), files, slow);
}

Object.assign(globalThis, { measureInBrowser });
