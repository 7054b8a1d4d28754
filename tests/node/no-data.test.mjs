/** Some sources are for academic use only, so what is published must hold none of them. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { createEngine } from "mircause";
import { exampleStudies } from "../../datasets/examples.ts";
import { pageWith } from "../../scripts/build-page.ts";
import { data, needsData, root } from "./support.mjs";

const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;
const unpacked = (bytes) => (isGzip(bytes) ? unpacked(gunzipSync(bytes)) : Buffer.from(bytes));

/** What the build embeds: gzip in base64. */
const embeddedIn = (bytes) =>
  (bytes.toString("latin1").match(/H4sI[\w+/]{100,}/g) ?? []).map((text) => unpacked(Buffer.from(text, "base64")));

const folder = join(root, "dist/package");
const shipped = readdirSync(folder, { recursive: true })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => readFileSync(join(folder, name)));

test("the package and its page embed nothing but the core, and no list of real miRNAs", () => {
  const core = readFileSync(join(folder, "core.wasm"));
  const embedded = shipped.flatMap(embeddedIn);
  assert.equal(embedded.length, 2, "once in the page and once in the browser library");
  for (const bytes of embedded) assert.ok(bytes.equals(core));
  // Help texts name a few as examples.
  assert.ok(new Set(shipped.flatMap((bytes) => bytes.toString("latin1").match(/hsa-mir-\d+/gi) ?? [])).size < 12);
});

test("passages of every reference file are in a local page, and in nothing that is shipped", needsData, async () => {
  const studies = await exampleStudies((await createEngine().about()).limits, data("raw"));
  const local = embeddedIn(Buffer.from(await pageWith(data("raw"))));
  const everything = [...shipped, ...shipped.flatMap(embeddedIn)];
  assert.equal(studies.length, 2);
  for (const file of studies.flatMap((study) => study.files)) {
    const bytes = unpacked(file.data);
    for (const share of [0.25, 0.5, 0.75]) {
      const passage = bytes.subarray(Math.floor(bytes.length * share)).subarray(0, 60);
      assert.ok(
        local.some((part) => part.includes(passage)),
        file.name,
      );
      assert.ok(!everything.some((part) => part.includes(passage)), file.name);
    }
  }
});
