import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { button, checkAccessibility, goTo, launch, root, settled, withPage } from "./harness.mjs";

/** What each step reads at its start, and after each "Show me". docs/teaching.md gives teachers these answers. */
const READINGS = {
  sequences: [/3 edits .* 0\.930/, /1 edit .* 0\.977/, /14 edits .* 0\.674/, /22 edits .* 0\.500/],
  diseases: [/2 terms .* 0\.375/, /3 terms .* 0\.724/, /Coughs .* 0\.333/, /1 term .* 0\.333/],
  threshold: [/^15 edges.*: 2\..*: 1\./, /^49 edges.*: 31\./, /^11 edges.*families: 0\./, /^17 edges.*alone: 0\./],
  walks: [/at A4.* 2\.6 /, / 2\.2 /, / 3\.5 /, / 4\.4 /],
  imputation: [/2 different edges: A1–A4 .* B1–B4/, / [34]\d different edges/, /Seed 2 .* A1–A4/, /Seed 1/],
  smoothing: [/11 separate .* 0\.03/, /5 separate .* 0\.66/, /2 separate .* 0\.27/, /for Troll Gout/],
  drugs: [/A2 \(50%\) and A3 \(50%\)/, /^Phantomycin .* A2 \(54%\)/, /A2 \(35%\)/, /A2 \(11%\)/],
  evaluation: [/0\.49\..* 0\.47/, /0\.82\..* 0\.87/, /0\.49, or 0\.76 with the leak/, /0\.88\..* 0\.43/],
};
const STEPS = Object.keys(READINGS);

const browser = await launch();
after(() => browser.close());

const atStep = (step, use) =>
  withPage(browser, { route: `learn/${step}` }, async (page) => {
    await settled(page);
    await use(page);
  });

async function texts(page, selector) {
  await settled(page);
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

const reading = async (page) => (await texts(page, ".reading"))[0];
const barValues = (page) => texts(page, ".lesson-bars .numeric");
const showMe = (page, number) =>
  button(page, "Show me")
    .nth(number - 1)
    .press("Enter");

for (const [step, [start, ...tries]] of Object.entries(READINGS)) {
  test(`${step} opens from its link, answers each question, and resets`, () =>
    atStep(step, async (page) => {
      assert.match(await reading(page), start);
      assert.ok(await page.getByText("Synthetic data", { exact: true }).isVisible());
      assert.equal(await button(page, "Show me").count(), tries.length);
      for (const [index, expected] of tries.entries()) {
        await showMe(page, index + 1);
        assert.match(await reading(page), expected);
        assert.doesNotMatch(await page.locator(".experiment").innerHTML(), /NaN|undefined|Infinity/);
      }
      await button(page, "Reset this step").press("Enter");
      assert.match(await reading(page), start);
    }));
}

test("Next leads through every step, and the teaching plan links to the same ones", () =>
  atStep("", async (page) => {
    await page.getByRole("link", { name: "Start the lesson" }).press("Enter");
    for (const step of STEPS) {
      await settled(page);
      assert.ok(page.url().endsWith(`#/learn/${step}`), page.url());
      await page.getByRole("link", { name: /^Next/ }).press("Enter");
    }
    const plan = readFileSync(join(root, "docs/teaching.md"), "utf8");
    assert.deepEqual(plan.match(/(?<=#\/learn\/)\w+/g), STEPS);
  }));

test("typed sequences are lined up, and other letters are explained and never run", () =>
  atStep("sequences", async (page) => {
    await page.getByLabel("First sequence").fill("gattaca");
    await page.getByLabel("Second sequence").fill("GAUACC");
    assert.match(await reading(page), /2 edits .* 0\.846/);
    assert.deepEqual(await texts(page, ".alignment > :not([data-edit=same])"), ["U−-", "A×C"]);

    await page.getByLabel("Second sequence").fill("GA<b>");
    assert.match((await texts(page, "[role=alert]"))[0], /Letter 3 of the second sequence/);
    assert.equal(await reading(page), "");
    await page.getByLabel("Second sequence").fill("A".repeat(5000));
    assert.match((await texts(page, "[role=alert]"))[0], /up to 40/);
    await page.getByLabel("Second sequence").fill("GAUUACA");
    assert.match(await reading(page), /0 edits/);
  }));

test("a late answer does not replace a newer one", () =>
  atStep("sequences", async (page) => {
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function holdOne(...message) {
        Worker.prototype.postMessage = postMessage;
        window.release = () => postMessage.apply(this, message);
      };
    });
    const second = page.getByLabel("Second sequence");
    await second.fill("");
    await page.waitForFunction(() => "release" in window);
    await second.pressSequentially(await page.getByLabel("First sequence").inputValue());
    await page.evaluate(() => window.release());
    assert.match(await reading(page), /0 edits/);
  }));

test("the threshold and the decay move by keyboard", () =>
  atStep("threshold", async (page) => {
    const drawnEdges = async () => (await texts(page, "line.edge")).length;
    await page.getByLabel("Threshold").press("ArrowRight");
    assert.equal(await drawnEdges(), 14);
    await page.getByLabel("Threshold").press("Home");
    assert.equal(await drawnEdges(), 66);
    await page.getByLabel("Threshold").press("End");
    assert.equal(await drawnEdges(), 0);

    await goTo(page, "learn/diseases");
    await page.getByLabel("Kept at each step up").press("Home");
    assert.match(await reading(page), /0\.000/);
  }));

test("a walk is steered by keyboard, and only ever follows edges", () =>
  atStep("walks", async (page) => {
    assert.deepEqual(await barValues(page), ["76%", "19%", "5%"]);
    await button(page, "B1").press("Enter");
    assert.deepEqual(await texts(page, ".trail li"), ["A2", "A4", "B1"]);
    assert.deepEqual(await barValues(page), ["89%", "6%", "6%"]);

    // More steps than the core takes in one path, and faster than it answers.
    await button(page, "Take a random step").focus();
    for (let step = 0; step < 120; step++) await page.keyboard.press("Enter");
    assert.ok((await texts(page, ".trail li")).length > 3);
    assert.deepEqual(await texts(page, "[role=alert]"), []);

    await button(page, "C4").press("Space");
    assert.deepEqual(await texts(page, ".trail li"), ["C4"]);
    assert.ok(await button(page, "Take a random step").isDisabled());
  }));

test("imputation shows why an edge was added, and why a lone miRNA gains none", () =>
  atStep("imputation", async (page) => {
    assert.equal(await page.locator("line.added").count(), 2);
    assert.match(await page.getByRole("list", { name: "Chosen", exact: true }).textContent(), /A1 new edge/);
    await button(page, "C4").click();
    await page.getByText("No walk reaches this miRNA").waitFor();
  }));

test("a link added to the table spreads to its family", () =>
  atStep("smoothing", async (page) => {
    const goutOfB1 = async () => Number((await texts(page, ".lesson-scores td:last-child"))[4]);
    await showMe(page, 1);
    assert.equal(await goutOfB1(), 0.08);
    await button(page, /B3 causes Troll Gout/).click();
    assert.equal(await goutOfB1(), 0.29);
    await button(page, /B3 causes Troll Gout/).press("Space");
    assert.equal(await goutOfB1(), 0.08);
  }));

test("a drug without miRNAs has no path until the walk steps, and a long walk makes all drugs alike", () =>
  atStep("drugs", async (page) => {
    await button(page, "Phantomycin").press("Enter");
    assert.match(await reading(page), /^No path/);
    await page.getByRole("slider", { name: "Steps" }).press("ArrowRight");
    assert.match(await reading(page), /^Phantomycin reaches Dragon Fever/);
    await showMe(page, 3);
    const shares = await barValues(page);
    assert.deepEqual(shares.slice(0, 5), ["21%", "19%", "23%", "19%", "18%"]);
    assert.deepEqual(shares.slice(10), shares.slice(0, 5));
  }));

test("another study gives other curves", () =>
  atStep("evaluation", async (page) => {
    const [before] = await texts(page, ".figure svg");
    assert.match(before, /Model, AUROC 0\.49/);
    await button(page, "Another study").click();
    assert.notEqual((await texts(page, ".figure svg"))[0], before);
  }));

for (const width of [1280, 390]) {
  for (const dark of [false, true]) {
    test(`every step is accessible at ${width} pixels in ${dark ? "dark" : "light"}`, () =>
      withPage(browser, { route: "learn", width, dark }, async (page) => {
        await settled(page);
        await checkAccessibility(page);
        for (const step of STEPS) {
          await goTo(page, `learn/${step}`);
          await showMe(page, 2);
          await settled(page);
          await checkAccessibility(page);
        }
      }));
  }
}
