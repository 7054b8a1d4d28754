/** From bytes to cells: encodings, quotes, archives, workbooks and their limits. The core's tests cover the rest. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { strToU8, unzipSync, zipSync } from "fflate";
import { createEngine } from "mircause";
import writeWorkbook from "write-excel-file/node";
import { assertNear } from "./support.mjs";

const engine = createEngine({ workers: 1 });
after(() => engine.close());

const csv = 'mirna,disease\nhsa-mir-21,"Carcinoma, Hepatocellular"\nhsa-mir-155,Sjögren’s Syndrome\n';
const rows = [
  ["mirna", "disease"],
  ["hsa-mir-21", "Carcinoma, Hepatocellular"],
  ["hsa-mir-155", "Sjögren’s Syndrome"],
];
const clean = [
  ["hsa-mir-155", "hsa-mir-21"],
  ["Carcinoma, Hepatocellular", "Sjögren’s Syndrome"],
];
const singleBytes = (text, codes) => Uint8Array.from(text, (letter) => codes[letter] ?? letter.charCodeAt(0));
const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

async function namesOf(data, settings = {}, ...others) {
  const study = await engine.open([{ name: "pairs", data, ...settings }, ...others]);
  study.close();
  return [study.contents.mirnas, study.contents.diseases];
}

const refused = (data, code, message, settings) => assert.rejects(namesOf(data, settings), { code, message });

test("encodings, quotes and packing give the clean file's result", async () => {
  const utf16 = Buffer.from(`\ufeff${csv}`, "utf16le");
  const forms = {
    pasted: csv,
    "byte-order mark": Buffer.from(`\ufeff${csv}`),
    "decomposed accents": Buffer.from(csv.normalize("NFD")),
    "UTF-16": utf16,
    "UTF-16 without a mark": utf16.subarray(2),
    "big-endian UTF-16": Buffer.from(utf16).swap16(),
    "Windows code page": singleBytes(csv.replaceAll("\n", "\r\n"), { "’": 0x92 }),
    "all quoted, with spaces": rows.map((row) => row.map((cell) => `"${cell}"`).join("; ")).join("\r"),
    "R's table": rows.map((row, at) => [...(at ? [at] : []), ...row].map((cell) => `"${cell}"`).join(" ")).join("\n"),
    "a stray quote between tabs": rows.map((row, at) => [...row, at ? '"so" they say' : "note"].join("\t")).join("\n"),
    gzip: gzipSync(csv),
    "gzip in two members": Buffer.concat([gzipSync(csv.slice(0, 20)), gzipSync(csv.slice(20))]),
    zip: zipSync({ "a/pairs.csv.gz": gzipSync(csv), "__MACOSX/a/._pairs.csv.gz": Uint8Array.of(0, 5) }),
    workbook: await workbook({ About: [["Made by us"]], Pairs: [["Our pairs"], [], ...rows], Empty: [] }),
  };
  for (const [form, data] of Object.entries(forms)) assert.deepEqual(await namesOf(data), clean, form);
});

test("a name in a Mac code page finds its heading", async () => {
  const tree = { name: "mtrees", data: "Carcinoma, Hepatocellular;C04\nSjogren's Syndrome;C05\n" };
  const mac = singleBytes(csv.replace("hsa-mir-155", "hsa–mir–155\u00a0"), {
    ö: 0x9a,
    "’": 0xd5,
    "–": 0xd0,
    "\u00a0": 0xca,
  });
  assert.deepEqual(await namesOf(mac, {}, tree), [clean[0], ["Carcinoma, Hepatocellular", "Sjogren's Syndrome"]]);
});

test("lines keep their numbers after a cell of several lines", async () => {
  const { report } = await engine.open([{ name: "a", data: 'mirna,disease,note\nmiR-1,Glioma,"one\ntwo"\nmiR-2,,\n' }]);
  assert.deepEqual(
    report.files[0].reasons[0].rows.map(({ line }) => line),
    [4],
  );
  await refused('mirna,disease\nmiR-1,Glioma\nmiR-2,"Asthma\nmiR-3,Glioma\n', "input", /^pairs, line 3: a quote/);
});

test("a workbook's dates are reported, and of two sheets of pairs the user chooses one", async () => {
  const date = { value: new Date(Date.UTC(2026, 8, 2)), format: "d-mmm" };
  const targets = await workbook({
    Sheet1: [
      ["miRNA", "gene"],
      ["miR-1", "PTEN"],
      ["miR-1", date],
    ],
  });
  const { report } = await engine.open([{ name: "targets.xlsx", data: targets }]);
  assert.deepEqual(
    report.files[0].cells.map(({ line, column, text }) => [line, column, text]),
    [[3, 2, "2026-09-02"]],
  );

  const data = await workbook({ Cases: rows, Controls: [["miR-9", "Glioma"]] });
  await refused(data, "input", /several sheets.*"Cases", "Controls"/);
  await refused(data, "input", /no sheet "Other"/, { sheet: "Other" });
  assert.deepEqual(await namesOf(data, { sheet: "Cases" }), clean);
  const [cases, controls] = await engine.preview({ name: "two.xlsx", data });
  assert.deepEqual(
    [cases.role, cases.headerLine, cases.columns, cases.firstRows],
    ["associations", 1, ["mirna", "disease"], rows],
  );
  assert.deepEqual([controls.sheet, controls.headerLine], ["Controls", 0]);
});

test("the files of an archive each get their own role", async () => {
  const data = zipSync({ "pairs.csv": strToU8(csv), "x.fa": strToU8(">hsa-miR-21-5p\nUAGCUUAUCA\n") });
  const { report } = await engine.open([{ name: "all.zip", data }]);
  assert.deepEqual(
    report.files.map(({ sheet, role }) => [sheet, role]),
    [
      ["pairs.csv", "associations"],
      ["x.fa", "matures"],
    ],
  );
});

test("MeSH's descriptor XML gives the tree, ids and synonyms", async () => {
  const record = (id, name, number, term) => `<DescriptorRecord DescriptorClass = "1">
    <DescriptorUI>${id}</DescriptorUI><DescriptorName><String>${name}</String></DescriptorName>
    <SeeRelatedList><DescriptorReferredTo><DescriptorUI>D9</DescriptorUI></DescriptorReferredTo></SeeRelatedList>
    <TreeNumberList><TreeNumber>${number}</TreeNumber></TreeNumberList>
    <ConceptList><Concept><TermList><Term><String>${term}</String></Term></TermList></Concept></ConceptList>
  </DescriptorRecord>`;
  const xml = `<?xml version="1.0"?>\n<!DOCTYPE DescriptorRecordSet SYSTEM "desc.dtd">\n<DescriptorRecordSet>
    ${record("D1", "Aches &amp; Pains", "C01", "Soreness")}${record("D2", "Backache", "C01.1", "Lumbago")}</DescriptorRecordSet>`;
  const study = await engine.open([
    { name: "desc.xml", data: xml },
    { name: "pairs", data: "miR-1\tMESH:D1\nmiR-1\tlumbago\n", role: "associations" },
  ]);
  assert.deepEqual(study.contents.diseases, ["Aches & Pains", "Backache"]);
  assertNear((await (await study.similarity("diseases")).matrix()).values[1], 1.5 / 2.5, 1e-12);
  await refused(xml.slice(0, -60), "input", /cut short/);
});

test("damaged and foreign files are refused in plain words, and the engine goes on", async () => {
  const book = await workbook({ Sheet1: rows });
  await refused(book.subarray(0, book.length >> 1), "input", /^pairs is cut short/);
  await refused(gzipSync(csv).subarray(0, 40), "input", /^pairs is cut short/);
  await refused(
    zipSync({ ...unzipSync(book), "xl/worksheets/sheet1.xml": strToU8("<worksheet><sheetData><row>") }),
    "input",
    /^pairs/,
  );
  await refused(
    Uint8Array.from({ length: 600 }, (_, at) => (at * 37) % 256),
    "input",
    /not text or an .xlsx workbook/,
  );
  await refused("", "input", /no rows/);
  assert.deepEqual(await namesOf(csv), clean);
});

test("what unpacks past a limit is refused", async () => {
  await refused(gzipSync(gzipSync(gzipSync(gzipSync(csv)))), "limit", /more than 3 deep/);
  const megabytes = gzipSync(Buffer.alloc(2 ** 24, "a"));
  await refused(Buffer.concat(Array(33).fill(megabytes)), "limit", /unpacks to more than 512 MB/);
  const sheet = '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  const sparse = zipSync({
    ...unzipSync(await workbook({ Sheet1: rows })),
    "xl/worksheets/sheet1.xml": strToU8(sheet),
  });
  await refused(sparse, "limit", /1048576 rows by 16384 columns/);
  await refused("\n".repeat(5_000_001), "limit", /more than 5000000 rows/);
});
