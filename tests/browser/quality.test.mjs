import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createEngine, verdictOf } from "mircause";
import { teachingStudy } from "../../datasets/teaching.ts";
import { AWKWARD, assertSound, textsOf } from "../node/markup.mjs";
import { fileWith } from "../node/support.mjs";
import {
  addFiles,
  button,
  checkAccessibility,
  checkEveryLook,
  goTo,
  launch,
  savedBy,
  settled,
  tryTeachingStudy,
  withPage,
} from "./harness.mjs";

const browser = await launch();
const engine = createEngine({ workers: 1 });
after(() => browser.close().finally(() => engine.close()));

const onTeachingStudy = (route, use) =>
  withPage(browser, {}, async (page) => {
    await tryTeachingStudy(page);
    await goTo(page, route);
    await use(page);
  });

async function press(page, name) {
  await button(page, name).press("Enter");
  await settled(page);
}

const chooseFifth = (page) => page.getByLabel("Hide from the model").selectOption("A random fifth of the pairs");

const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a measurement gives the library's verdict, figures to download, and a report", () =>
  onTeachingStudy("quality", async (page) => {
    await checkAccessibility(page);
    await chooseFifth(page);
    await page.getByLabel("MDCAP", { exact: true }).check();
    await page.getByRole("checkbox", { name: "Ablations" }).check();
    await press(page, "Measure");
    const verdict = verdictOf(await (await engine.open(teachingStudy())).evaluate({}, { split: "fifth" }));
    assert.equal(await page.locator(".verdict h2").textContent(), verdict.headline);
    assert.deepEqual(await page.locator(".verdict li").allTextContents(), verdict.sentences);
    assert.deepEqual(await page.locator("table").first().locator("th").allTextContents(), [
      "Measure",
      "Learned",
      "MDCAP",
      "Popularity",
    ]);
    assert.equal(await page.locator("figure svg").count(), 6);
    await checkEveryLook(page);

    const svg = String(await savedBy(page, "Download roc as SVG"));
    assertSound(svg);
    assert.doesNotMatch(svg, /var\(--/);
    assert.match(textsOf(svg).join(" "), /Synthetic data/);
    const png = await savedBy(page, "Download roc as PNG");
    assert.equal(png.readUInt32BE(16), 1063, "90 mm at 300 dpi");
    assert.equal(png.readUInt32BE(png.indexOf("pHYs") + 4), 11811, "dots per metre");

    await goTo(page, "export");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy the methods");
    await page.getByText("Copied.").waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /a random fifth.*\n\n\[1\] Wang/s);
    await page.getByLabel("Shortlist for").fill("dragon fever");
    await checkEveryLook(page);
    const report = fileWith("report.html", await savedBy(page, "Download the report"));
    await withPage(browser, { file: report }, async (opened) => {
      assert.equal(await opened.locator(".verdict").textContent(), verdict.headline);
      assert.equal(await opened.getByRole("img", { name: "Shortlist for Dragon Fever" }).count(), 1);
      await checkEveryLook(opened);
    });

    await goTo(page, "quality");
    await page.getByRole("checkbox", { name: "Ablations" }).uncheck();
    await page.getByText("The data or the settings have changed").waitFor();
    assert.equal(await page.locator(".verdict").count(), 0);
  }));

test("another tool's scores are measured on the pairs that it was told to leave out", () =>
  onTeachingStudy("quality", async (page) => {
    await chooseFifth(page);
    await page.getByText("Test file and other tools").click();
    const hidden = String(await savedBy(page, "Download the hidden pairs"));
    // Each hidden pair gets its fold, 1, as its score, and no other pair gets any: a perfect tool.
    await page.getByLabel("Another tool's scores").setInputFiles(upload("oracle.tsv", hidden.replace("fold", "score")));
    await button(page, "Remove oracle.tsv").waitFor();
    await press(page, "Measure");
    assert.equal(await page.locator(".verdict h2").textContent(), "The score file ranks better than popularity.");
    assert.match(await page.getByRole("row", { name: /^AUROC/ }).textContent(), /1\.000/);
    await page.getByText("only if its tool never saw the held-out pairs").waitFor();

    await press(page, "Remove oracle.tsv");
    await page.getByText("Test file and other tools").click();
    await page
      .getByLabel("Test file", { exact: true })
      .setInputFiles(upload("mine.tsv", hidden.split("\n").slice(0, 11).join("\n")));
    await page.getByText("The model is trained once, without them.").waitFor();
    await press(page, "Measure");
    await page.getByText("The 10 causal pairs of the test file were hidden").waitFor();
  }));

test("a split that cannot be made is explained, and the next one works", () =>
  onTeachingStudy("quality", async (page) => {
    await page.getByLabel("Hide from the model").selectOption("Later discoveries");
    await press(page, "Measure");
    assert.match(await page.getByRole("alert").textContent(), /needs the first PMID/);
    await page.getByLabel("First hidden PMID").fill("28000000");
    await press(page, "Measure");
    await page.getByText("All rows from PMID 28000000 on were hidden").waitFor();
  }));

test("drug rankings are measured beside popularity", () =>
  onTeachingStudy("quality/drugs", async (page) => {
    await press(page, "Measure");
    assert.match(
      await page.locator(".verdict").textContent(),
      /The learned model ranks a drug's diseases.*miRDDCR, which reads miRNA evidence alone/,
    );
    await page.getByText("miRNA evidence alone did no better than popularity").waitFor();
    assert.equal(await page.locator("figure svg").count(), 2);
    await checkEveryLook(page);
  }));

test("what a file of one's own pairs changes", () =>
  onTeachingStudy("quality/influence", async (page) => {
    await page.getByText("This needs two files of pairs").waitFor();
    const pairs = [101, 103, 107].map((number) => `syn-mir-${number}\t${AWKWARD.image}`);
    await addFiles(page, [{ name: "mine.tsv", data: ["mirna\tdisease", ...pairs].join("\n") }]);
    await goTo(page, "quality/influence");
    await press(page, "Compare");
    await page.getByRole("heading", { name: "mine.tsv adds 3 causal pairs." }).waitFor();
    assert.equal(await page.getByLabel("The file's pairs").getByRole("cell", { name: AWKWARD.image }).count(), 3);
    assert.equal(await page.locator("main img").count(), 0);
    await checkEveryLook(page);
  }));
