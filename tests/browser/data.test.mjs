/** Bringing data in, correcting how it is read, and not losing it. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import writeXlsxFile from "write-excel-file/universal";
import {
  addFiles,
  button,
  cellsOf,
  chooseFiles,
  downloaded,
  goTo,
  launch,
  openProject,
  run,
  settled,
  tryTeachingStudy,
  waitForResults,
  withPage,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const pairs = { name: "pairs.tsv", data: "mirna\tdisease\nhsa-mir-1\tGout\nhsa-mir-2\tGout\nhsa-mir-3\tAcne\n" };

async function assertRead(page, pattern) {
  await settled(page);
  assert.match(await page.locator(".status-line").textContent(), pattern);
}

const saveProject = (page) => downloaded(page, () => button(page, /^Save project/).click());

test("files arrive by a drop anywhere, by the paste dialog and by pasting", () =>
  withPage(browser, {}, async (page) => {
    await page.evaluate(({ name, data }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([data], name));
      document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, pairs);
    await button(page, "Remove pairs.tsv").waitFor();
    await button(page, "Paste text").click();
    await page.getByLabel("Rows", { exact: true }).fill("miR-21-5p\tCarcinoma, Hepatocellular");
    await button(page, "Add to the study").click();
    await button(page, "Remove pasted.txt").waitFor();
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "let-7a\tGout");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await button(page, "Remove pasted (2).txt").waitFor();
    await assertRead(page, /5 miRNAs, 3 diseases and 5 causal pairs/);

    await chooseFiles(page, [{ ...pairs, data: "mirna\tdisease\nhsa-mir-1\tGout\n" }]);
    await button(page, "Replace it").click();
    await page.getByText("3 miRNAs, 2 diseases and 3 causal pairs").waitFor();
  }));

test("the sheet, the columns and a matrix's names can be corrected", () =>
  withPage(browser, {}, async (page) => {
    const sheet = (name, rows) => ({ sheet: name, data: rows.map((row) => row.map((value) => ({ value }))) });
    const header = ["miRNA", "Disease", "Second opinion"];
    const cases = sheet("cases", [header, ["miR-1", "Gout", "Acne"], ["miR-2", "Rickets", "Acne"]]);
    const workbook = await writeXlsxFile([sheet("controls", [header, ["miR-9", "Acne", "Acne"]]), cases]).toBlob();
    await addFiles(page, [{ name: "two.xlsx", data: new Uint8Array(await workbook.arrayBuffer()) }]);
    await assertRead(page, /several sheets/);
    await page.getByLabel("Sheet", { exact: true }).selectOption("cases");
    await assertRead(page, /2 miRNAs, 2 diseases/);
    await page.getByLabel("Column 2").selectOption("Not used");
    await settled(page);
    await page.getByLabel("Column 3").selectOption("Disease");
    await assertRead(page, /2 miRNAs, 1 disease and/);

    await addFiles(page, [{ name: "m.txt", data: "1\t0.5\t0.2\n0.5\t1\t0.1\n0.2\t0.1\t1\n" }]);
    await assertRead(page, /m\.txt.*names/);
    const lists = ["hsa-mir-1\nhsa-mir-2\nhsa-mir-3\n", "hsa-mir-1\nhsa-mir-7\nhsa-mir-8\n"];
    await addFiles(
      page,
      lists.map((data, index) => ({ name: `list${index}.txt`, data })),
    );
    await button(page, "Preview m.txt").click();
    await page.getByLabel("Row names").selectOption("list1.txt");
    await button(page, "Remove list0.txt").click();
    await assertRead(page, /4 miRNAs/);
  }));

test("left-out rows are listed, and a study with nothing causal is offered any association", () =>
  withPage(browser, {}, async (page) => {
    const rows = ["hsa-mir-1\tGout", "hsa-mir-2\tGout", "hsa-mir-3\tAcne", "mmu-mir-15b\tAcne"];
    await addFiles(page, [{ name: "weak.tsv", data: `mirna\tdisease\tcausal\n${rows.join("\tno\n")}\tno\n` }]);
    await goTo(page, "review");
    await button(page, "1 left out of weak.tsv").click();
    const [[line, text]] = await cellsOf(page.getByRole("dialog"));
    assert.equal(line, "5");
    assert.match(text, /mmu-mir-15b/);
    await page.keyboard.press("Escape");
    await button(page, "Predict any association").click();
    await run(page);
    await page.getByText("Associations to test, not causes.").waitFor();
  }));

test("a name can be replaced by any other, left out, and put back", () =>
  withPage(browser, {}, async (page) => {
    await addFiles(page, [{ ...pairs, data: `${pairs.data}hsa-mir-3\t__proto__\n` }]);
    await goTo(page, "review");
    await page.getByLabel("Find a name").fill("proto");
    const choices = page.getByRole("group", { name: "Choices for __proto__" });
    const sizes = async () => {
      await settled(page);
      return page.locator(".stats dd").allTextContents();
    };
    await button(choices, "Leave out").click();
    assert.deepEqual(await sizes(), ["3", "2", "3", "0"]);
    await button(choices, "Leave out").click();
    assert.deepEqual(await sizes(), ["3", "3", "4", "0"]);
    await button(choices, "Other…").click();
    await page.getByLabel("Name", { exact: true }).fill("gou");
    await button(page.getByRole("dialog"), "Use Gout").click();
    assert.deepEqual(await sizes(), ["3", "2", "4", "0"]);
  }));

test("markup in names stays text", () =>
  withPage(browser, {}, async (page) => {
    const markup = "<img src=x onerror=alert(1)>";
    await addFiles(page, [{ name: "<b>.tsv", data: pairs.data.replaceAll("Gout", markup).replace("Acne", "=1+1") }]);
    await run(page);
    for (const route of ["data", "results", "results/table"]) {
      await goTo(page, route);
      assert.match(await page.locator("main").textContent(), /<img src=x|=1\+1/);
      assert.equal(await page.locator("main :is(img, b)").count(), 0);
    }
  }));

test("unsaved work is not lost without a warning, and nothing is stored in the browser", () =>
  withPage(browser, {}, async (page) => {
    const warnsOnLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await tryTeachingStudy(page);
    assert.equal(await warnsOnLeaving(), false);
    await chooseFiles(page, [pairs]);
    await button(page, "Remove it first").click();
    await page.getByText("3 miRNAs, 2 diseases").waitFor();
    assert.equal(await warnsOnLeaving(), true);

    await goTo(page, "");
    await button(page, "Try the teaching study").click();
    await page.getByRole("dialog", { name: "Save your work first?" }).waitFor();
    await page.keyboard.press("Escape");
    await goTo(page, "data");
    await assertRead(page, /3 miRNAs/);

    await goTo(page, "");
    await button(page, "Try the teaching study").click();
    const project = await downloaded(page, () => button(page, "Save and continue").click());
    await waitForResults(page);
    await page.getByText("120 miRNAs × 40 diseases").waitFor();
    await openProject(page, project);
    await page.getByText("3 miRNAs × 2 diseases").waitFor();
    assert.equal(await warnsOnLeaving(), false);

    await run(page, { model: "MDCAP" });
    await chooseFiles(page, [project]);
    await button(page, "Discard my work").click();
    await page.getByText("Learned model").waitFor();

    const stored = await page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      (await indexedDB.databases()).length,
    ]);
    assert.deepEqual(stored, [0, 0, 0]);
  }));

test("a project holds every option, and a damaged one leaves the work as it was", () =>
  withPage(browser, {}, async (page) => {
    await addFiles(page, [pairs]);
    const { name, data } = await saveProject(page);
    const { options, drugs } = JSON.parse(strFromU8(unzipSync(data)["project.json"]));
    assert.deepEqual([options.model, options.seed, options.embedding.p, drugs.layer], ["learned", 1, 0.25, "all"]);
    await chooseFiles(page, [{ name, data: data.subarray(0, -40) }]);
    assert.match(await page.getByRole("alert").textContent(), /study\.mircause is damaged/);
    await assertRead(page, /3 miRNAs/);
  }));
