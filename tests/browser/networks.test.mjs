import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createEngine, words } from "mircause";
import { teachingStudy } from "../../datasets/teaching.ts";
import { AWKWARD, awkwardFiles } from "../node/markup.mjs";
import { addFiles, checkEveryLook, goTo, launch, savedBy, settled, tryTeachingStudy, withPage } from "./harness.mjs";

const browser = await launch();
const engine = createEngine({ workers: 1 });
after(() => browser.close().finally(() => engine.close()));

const readOut = (page) => page.locator(".read-out > *").allTextContents();

test("the heat map reads out the core's values, and the network is drawn and exported", () =>
  withPage(browser, {}, async (page) => {
    const study = await engine.open(teachingStudy());
    const similarity = await study.similarity("sequence");
    const { names, order, values } = await similarity.matrix();
    const expected = (row, column) => [
      words.significant(values[row * names.length + column]),
      names[row],
      names[column],
    ];
    await tryTeachingStudy(page);
    await goTo(page, "results/networks");

    const picture = page.locator("figure image");
    const cell = (await picture.boundingBox()).width / names.length;
    await picture.hover({ position: { x: 70.5 * cell, y: 12.5 * cell } });
    await settled(page);
    assert.deepEqual(await readOut(page), expected(order[12], order[70]));
    await page.mouse.move(0, 0);
    await page.getByLabel("Row", { exact: true }).fill(names[3]);
    await page.getByLabel("Column", { exact: true }).fill(names[4].toUpperCase());
    await settled(page);
    assert.deepEqual(await readOut(page), expected(3, 4));

    await page
      .getByRole("img", { name: "Sequence network" })
      .getByText(/^After imputation/)
      .first()
      .waitFor();
    await page.getByLabel("Neighbours of").fill(names[3]);
    await settled(page);
    assert.ok((await page.locator("figure desc").last().textContent()).includes(`${names[3]}, in the middle`));
    await checkEveryLook(page);

    assert.deepEqual(await savedBy(page, "Download the matrix"), Buffer.from(await similarity.export()));
    assert.deepEqual(await savedBy(page, "Download edges for Cytoscape"), Buffer.from(await similarity.exportEdges()));
    const png = await savedBy(page, "Download sequence-heat-map as PNG");
    const middle = await page.evaluate(async (base64) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return [...context.getImageData(bitmap.width / 2, bitmap.height / 4, 1, 1).data];
    }, png.toString("base64"));
    assert.ok(middle[0] < 100 && middle[3] === 255, `the cells are in the PNG: ${middle}`);
  }));

test("every view can be shown, and names stay text", () =>
  withPage(browser, {}, async (page) => {
    await addFiles(page, awkwardFiles());
    await goTo(page, "results/networks");
    const view = page.getByLabel("View", { exact: true });
    const labels = await view.locator("option").allTextContents();
    assert.equal(labels.length, 7);
    for (const label of labels) {
      await view.selectOption(label);
      await settled(page);
      assert.equal(await page.locator("figure svg").count(), label === "Diseases" ? 1 : 2, label);
    }
    const texts = await page.locator("figure text").allTextContents();
    for (const name of [AWKWARD.formula, AWKWARD.image, AWKWARD.ending]) assert.ok(texts.includes(name), name);
    assert.equal(await page.locator("main img, parsererror").count(), 0);
  }));
