/** The whole job, as a biologist does it: on the teaching study, and on the real reference studies. */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import writeXlsxFile from "write-excel-file/universal";
import { filesOf, publishedName } from "../../datasets/manifest.ts";
import { pageWith } from "../../scripts/build-page.ts";
import { data, fileWith, mircause, needsData, newFolder, readRows } from "../node/support.mjs";
import {
  addFiles,
  button,
  cellsOf,
  downloaded,
  everyPair,
  goTo,
  launch,
  openProject,
  pick,
  publicPage,
  root,
  savedBy,
  settled,
  tryTeachingStudy,
  waitForResults,
  withPage,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

let built;
/** The page as a local build makes it once the public files are there. */
async function pageWithReference() {
  const path = join(root, "build/mircause-with-reference.html");
  built ??= pageWith(data("raw")).then((text) => {
    mkdirSync(join(root, "build"), { recursive: true });
    writeFileSync(path, text);
  });
  await built;
  return path;
}

/** 40 pairs under a title row: 37 plain ones with mature names, two with a typo, and one with a new disease. */
async function workbookOf({ matures, diseases, mirnaTypo, diseaseTypo, newDisease }) {
  const plain = diseases.flatMap((disease) => matures.map((mirna) => [mirna, disease])).slice(0, 37);
  const pairs = [...plain, [mirnaTypo[0], diseases[0]], [matures[0], diseaseTypo[0]], [matures[1], newDisease]];
  const rows = [["Knock-down screen, spring"], [], ["microRNA", "Condition"], ...pairs];
  const workbook = await writeXlsxFile(rows.map((row) => row.map((value) => ({ value })))).toBlob();
  return { name: "screen.xlsx", data: new Uint8Array(await workbook.arrayBuffer()) };
}

const rowsOf = (bytes) => readRows(fileWith("table.tsv", bytes));
const shortlist = (page) => cellsOf(page.getByRole("region", { name: "Shortlist" }));

async function fixNames(page, { mirnaTypo, diseaseTypo, newDisease }) {
  await page.getByRole("link", { name: "Next: review" }).click();
  await settled(page);
  const rowCounts = (await cellsOf(page.getByRole("region", { name: "Rows by file" })))[0];
  assert.match(rowCounts[0], /^screen\.xlsx/);
  assert.deepEqual(rowCounts.slice(2), ["40", "40", "0", "0"]);
  await page.getByRole("radio", { name: "To check 3" }).waitFor();
  const choices = [
    [mirnaTypo[0], `Use ${mirnaTypo[1]}`],
    [diseaseTypo[0], `Use ${diseaseTypo[1]}`],
    [newDisease, "Keep"],
  ];
  for (const [typed, choice] of choices)
    await button(page.getByRole("group", { name: `Choices for ${typed}` }), choice).click();
  await settled(page);
  await page.getByRole("radio", { name: "To check 0" }).waitFor();
}

async function wholeJob(page, findings) {
  const [disease] = findings.diseases;
  await addFiles(page, [await workbookOf(findings)]);
  await fixNames(page, findings);
  await page.getByRole("link", { name: "Next: run" }).click();
  await button(page, "Run").click();
  await waitForResults(page);

  await pick(page, "Disease", findings.newDisease);
  assert.equal((await shortlist(page)).length, 20);
  await pick(page, "Disease", disease);
  const shown = await shortlist(page);
  const [rank, mirna] = shown[2];
  await page.locator(".pick").nth(2).click();
  await settled(page);
  const explanation = page.getByRole("complementary", { name: "Explanation" });
  assert.equal(await explanation.getByRole("heading").textContent(), `${mirna} and ${disease}`);
  assert.equal(await explanation.locator("dd").first().textContent(), rank);

  const exported = rowsOf(await savedBy(page, "Download shortlist as TSV"));
  assert.deepEqual(
    exported.map((row) => [row.rank_for_disease, row.mirna, row.status]),
    shown.map((row) => row.slice(0, 3)),
  );
  assert.equal((await savedBy(page, "Download shortlist as Excel")).toString("latin1", 0, 2), "PK");
  assert.match((await savedBy(page, "Download contributions as SVG")).toString(), new RegExp(`<svg[^]*${mirna}`));
  await page.getByRole("radio", { name: "Evidence graph" }).check();
  assert.equal((await savedBy(page, "Download evidence as PNG")).toString("latin1", 1, 4), "PNG");
  await page.getByRole("radio", { name: "Papers" }).check();
  const links = await explanation.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
  assert.equal(links.length > 0, findings.realPapers, "only real PMIDs are links");
  for (const link of links) assert.match(link, /^https:\/\/pubmed\.ncbi\.nlm\.nih\.gov\/\d+\/$/);

  await goTo(page, "results/table");
  await page.getByLabel("Only mine").check();
  await settled(page);
  const mine = rowsOf(await savedBy(page, "Download pairs as TSV")).map((row) => `${row.mirna} ${row.disease}`);
  assert.equal(mine.length, 40);
  assert.ok(mine.includes(`${findings.mirnaTypo[1]} ${disease}`));
  assert.ok(mine.some((pair) => pair.endsWith(findings.diseaseTypo[1])));

  const scores = await everyPair(page);
  assert.match((await savedBy(page, "Download the report")).toString(), /screen\.xlsx/);
  const project = await downloaded(page, () => button(page, "Download the project").click());
  assert.equal(project.name, "study.mircause");

  await page.reload();
  await page.getByRole("heading", { name: "There is no data yet" }).waitFor();
  await openProject(page, project);
  assert.ok(scores.equals(await everyPair(page)), "the reopened project gives the same bytes");
  const out = join(newFolder(), "scores.tsv");
  mircause("predict", "--project", fileWith(project.name, project.data), "--out", out);
  assert.ok(scores.equals(readFileSync(out)), "the command gives the same bytes from the project");
}

test("the whole job, on the teaching study", () =>
  withPage(browser, {}, async (page) => {
    await tryTeachingStudy(page);
    await page.getByText("Synthetic teaching study.").waitFor();
    await wholeJob(page, {
      matures: "101 103 102b 106a 109a 111b 114a 116b 135b 151b".split(" ").map((name) => `syn-miR-${name}-5p`),
      diseases: ["Dragon Itch", "Griffin Colic", "Troll Rash", "Phoenix Gout"],
      mirnaTypo: ["syn-mir-1022a", "syn-mir-102a"],
      diseaseTypo: ["Dragon Fevr", "Dragon Fever"],
      newDisease: "Kraken Wobble",
      realPapers: false,
    });
  }));

test("the whole job, on HMDD v3.2", needsData, async () =>
  withPage(browser, { file: await pageWithReference() }, async (page) => {
    await button(page, "Add my data to HMDD v3.2").click();
    await wholeJob(page, {
      matures: "21-5p 155-5p 34a-5p 145-5p 146a-5p 221-3p 126-3p 200c-3p 31-5p 93-5p"
        .split(" ")
        .map((name) => `hsa-miR-${name}`),
      diseases: ["Glioma", "breast cancer", "hepatocellular carcinoma", "Osteosarcoma"],
      mirnaTypo: ["hsa-mir-2233", "hsa-mir-223"],
      diseaseTypo: ["Melanomma", "Melanoma"],
      newDisease: "Quokka Wasting Syndrome",
      realPapers: true,
    });
  }),
);

test("the public page holds no reference data, lists the files, and takes them in one drop", needsData, async () => {
  const fileBlocks = (path) => readFileSync(path, "utf8").match(/<script type="application\/json" id="file-/g) ?? [];
  assert.equal(fileBlocks(publicPage).length, 0);
  assert.ok(fileBlocks(await pageWithReference()).length >= filesOf("hmdd").length);
  await withPage(browser, {}, async (page) => {
    await page.getByRole("link", { name: "Get the files of HMDD v3.2" }).click();
    const listed = page.getByRole("region", { name: "Public files" }).getByRole("link");
    await listed.first().waitFor();
    const addresses = await listed.evaluateAll((links) => links.map(({ href }) => href));
    assert.deepEqual(
      addresses,
      filesOf("hmdd").map(({ url }) => url),
    );
    await addFiles(
      page,
      filesOf("hmdd").map((file) => ({ name: publishedName(file), data: readFileSync(data(`raw/${file.name}`)) })),
    );
    await goTo(page, "run");
    await page.getByRole("radio", { name: "DNI-MDCAP" }).check();
    const views = (await cellsOf(page.getByRole("region", { name: "Views" }))).map(([view]) => view);
    assert.deepEqual(views, ["sequence", "expression", "gaussian", "pathways", "targets", "tfs"]);
  });
});

async function drugPath(page, drug, leastDiseases) {
  await page.getByText("no better than popularity").waitFor();
  await pick(page, "Drug", drug);
  await page.locator(".drug-facts").getByText("own miRNAs").waitFor();
  const diseases = await shortlist(page);
  assert.ok(diseases.length >= leastDiseases);
  const [[, disease]] = diseases;
  const graph = (await savedBy(page, "Download drug-paths as SVG")).toString();
  assert.ok(graph.includes(disease) && graph.toLowerCase().includes(drug.toLowerCase()));
  const paths = await cellsOf(page.getByRole("region", { name: "miRNAs that carry this pair" }));
  assert.ok(paths.length > 0 && paths.every(([mirna]) => graph.includes(mirna)));
  const exported = rowsOf(await savedBy(page, "Download shortlist as TSV"));
  assert.deepEqual(
    exported.map((row) => row.disease),
    diseases.map(([, name]) => name),
  );

  await page.getByRole("radio", { name: "miRNAs of a drug" }).check();
  await settled(page);
  assert.equal((await shortlist(page)).length, 20);
  await page.getByRole("radio", { name: "Drugs for a disease" }).check();
  await pick(page, "Disease", disease);
  const drugs = rowsOf(await savedBy(page, "Download shortlist as TSV"));
  assert.ok(drugs.length > 20 && drugs.every((row) => row.disease === disease));
  assert.deepEqual(
    drugs.map((row) => row.name),
    (await shortlist(page)).map(([, name]) => name),
  );

  await goTo(page, "run/drugs");
  await page.getByRole("radio", { name: "miRDDCR" }).check();
  await page.getByRole("radio", { name: "Causal pairs", exact: true }).check();
  await goTo(page, "results/drugs");
  await page.getByRole("heading", { name: "These results are out of date" }).waitFor();
  await button(page, "Run again").click();
  await waitForResults(page);
  await page.getByText("miRDDCR model").waitFor();

  await goTo(page, "export");
  const scores = await savedBy(page, "Download every drug pair as TSV");
  const out = join(newFolder(), "drugs.tsv");
  mircause("drugs", "--project", fileWith("drugs.mircause", await savedBy(page, "Download the project")), "--out", out);
  assert.ok(scores.equals(readFileSync(out)), "the command gives the same bytes from the project");
}

test("the drug path, and a drug added by its SMILES, on the teaching study", () =>
  withPage(browser, {}, async (page) => {
    await tryTeachingStudy(page);
    await goTo(page, "results/drugs");
    await page.getByText(/Its own AUROC is [01]\.\d\d/).waitFor();
    await drugPath(page, "Mythotinib", 30);

    await goTo(page, "run/drugs");
    await page.getByLabel("Drug name").fill('Newcomer, "2"');
    await page.getByLabel("SMILES", { exact: true }).fill("C1CC(");
    await button(page, "Add and score").click();
    assert.match(await page.getByRole("alert").textContent(), /SMILES of Newcomer.*cannot be read/);
    await page.getByLabel("SMILES", { exact: true }).fill("Cc1ccc2ncnc(c2c1)NCC");
    await button(page, "Add and score").click();
    await waitForResults(page);
    assert.equal(await page.getByRole("combobox", { name: "Drug" }).inputValue(), 'Newcomer, "2"');
    await page.locator(".drug-facts").getByText("borrowed miRNAs").waitFor();
    await page.getByText("31 drugs × 40 diseases").waitFor();
  }));

test("the drug path, on SM2miR", needsData, async () =>
  withPage(browser, { file: await pageWithReference() }, async (page) => {
    await button(page, "See results of SM2miR drugs").click();
    await waitForResults(page);
    await drugPath(page, "Curcumin", 50);
  }),
);
