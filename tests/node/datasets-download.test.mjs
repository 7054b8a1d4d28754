import assert from "node:assert/strict";
import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { manifest, publishedName, recogniseDatasets, sha256 } from "../../datasets/manifest.ts";
import { readStored, store } from "../../datasets/store.ts";
import { data, needsData, newFolder } from "./support.mjs";

const content = "syn-mir-101\tDragon Fever\n";
const checksum = await sha256(Buffer.from(content));

/** A loopback server, and the manifest entry of each of its paths. */
async function serve(t) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (request.url === "/missing") response.writeHead(404).end();
    else if (request.url === "/cut")
      response.writeHead(200, { "content-length": 99 }).write("syn", () => response.destroy());
    else response.end(request.url === "/good" ? content : "changed");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const entry = (path) => ({
    name: "pairs.tsv",
    url: `http://127.0.0.1:${server.address().port}/${path}`,
    sha256: checksum,
  });
  return { entry, requests };
}

test("a file is downloaded once, and again only if it was damaged", async (t) => {
  const [folder, { entry, requests }] = [newFolder(), await serve(t)];
  assert.equal(await store(entry("good"), folder), "stored");
  assert.equal(await store(entry("good"), folder), "present");
  assert.equal(requests.length, 1);
  await writeFile(join(folder, "pairs.tsv"), "damaged");
  assert.equal(await readStored(entry("good"), folder), undefined);
  await store(entry("good"), folder);
  assert.equal(await readFile(join(folder, "pairs.tsv"), "utf8"), content);
});

test("a changed, missing or cut download leaves nothing behind", async (t) => {
  const [folder, { entry }] = [newFolder(), await serve(t)];
  await assert.rejects(store(entry("changed"), folder), /SHA-256/);
  await assert.rejects(store(entry("missing"), folder), /404/);
  await assert.rejects(store(entry("cut"), folder));
  assert.deepEqual(await readdir(folder), []);
});

test("a local folder takes the place of the network, under either of a file's names", async (t) => {
  const [from, folder, { entry, requests }] = [newFolder(), newFolder(), await serve(t)];
  await assert.rejects(store(entry("good"), folder, from), /is not in/);
  await writeFile(join(from, "good"), content);
  assert.equal(await store(entry("good"), folder, from), "stored");
  assert.deepEqual(requests, []);
});

test("every address is pinned to a commit, and every study has the name lists that it needs", () => {
  for (const { url, use, studies } of manifest) {
    assert.match(url, /^https:\/\/.*\/[0-9a-f]{40}\//);
    for (const list of [use.rowNames, use.columnNames].filter(Boolean)) {
      const listed = manifest.find((file) => file.name === list);
      assert.ok(studies.every((study) => listed.studies.includes(study)));
    }
  }
});

test("a name gives a file its role, but not the standing of reference data", async () => {
  const names = ["causal_info.xlsx", "ie_toni_exp.txt", "all_mirna.txt", "mine.csv"];
  const [table, network, , mine] = await recogniseDatasets(names.map((name) => ({ name, data: Buffer.from(content) })));
  assert.deepEqual([table.role, table.reference], ["associations", undefined]);
  assert.deepEqual([network.view, network.rowNames], ["expression", "all_mirna.txt"]);
  assert.deepEqual(Object.keys(mine), ["name", "data"]);
  assert.equal(new Set(manifest.map(publishedName)).size, manifest.length);
});

test("the real files are recognised by checksum, whatever they are called", needsData, async () => {
  const files = await Promise.all(
    manifest.map(async (file, index) => ({ name: `${index}`, data: await readFile(data(`raw/${file.name}`)) })),
  );
  const recognised = await recogniseDatasets(files);
  assert.deepEqual(
    recognised.map(({ role, reference }) => [role, reference]),
    manifest.map(({ use }) => [use.role, true]),
  );
});
