/** What the bundles of the package and of the page share. */
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { root } from "./shell.ts";

/** The folders of node_modules whose code went into a bundle, for the licence notices. */
export const bundledPackages = new Set<string>();

/** One entry point with all that it imports, as text. */
export function bundle(entry: string, options: BuildOptions): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    // "mircause" means the package's source, as it does for the type checker.
    conditions: ["mircause-source", "module"],
    legalComments: "none",
    // Emscripten's glue reads it to find a module that we hand over ourselves.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    write: false,
    metafile: true,
  });
  for (const output of Object.values(metafile.outputs)) {
    for (const [input, { bytesInOutput }] of Object.entries(output.inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder && bytesInOutput > 0) bundledPackages.add(folder);
    }
  }
  return outputFiles.map((file) => file.text).join("");
}

/** The inverse of the browser package's unpackEmbedded(). */
export const embed = (bytes: Uint8Array) => gzipSync(bytes, { level: 9 }).toString("base64");
