/** The workbench passes axe in each look, and works by keyboard alone. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  addFiles,
  button,
  checkEveryLook,
  configure,
  downloaded,
  goTo,
  launch,
  run,
  settled,
  tryTeachingStudy,
  unfold,
  waitForResults,
  withPage,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const findings = {
  name: "findings_with_a_long_name_that_has_no_place_to_break_2026.csv",
  data: "Findings,\nmiRNA,Disease\nsyn-miR-101-5p,Dragon Fevr\nmmu-mir-1,Dragon Itch\n",
};

test("no screen has a serious axe finding or scrolls sideways, in light or dark, wide or narrow", () =>
  withPage(browser, {}, async (page) => {
    const visit = async (...routes) => {
      for (const route of routes) {
        await goTo(page, route);
        await checkEveryLook(page);
      }
    };
    await visit("", "data/hmdd", "results", "about");
    await goTo(page, "");
    await tryTeachingStudy(page);
    await addFiles(page, [findings]);
    await checkEveryLook(page);
    await visit("review", "run/drugs");
    await configure(page, { model: "DNI-MDCAP" });
    await unfold(page, "All other parameters");
    await checkEveryLook(page);
    await run(page);
    await page.getByRole("combobox", { name: "Disease" }).click();
    await checkEveryLook(page);
    await visit("results/report", "results/drugs", "export", "results/table");
    await page.getByRole("grid").press("Enter");
    await page.getByRole("radio", { name: "Papers" }).check();
    await checkEveryLook(page);
  }));

/** Presses Tab until `target` has the focus. */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`Tab does not reach ${target}`);
}

async function use(page, target, key = "Enter") {
  await tabTo(page, target);
  await page.keyboard.press(key);
  await settled(page);
}

const hasFocus = (target) => target.evaluate((element) => element === document.activeElement);

for (const width of [1280, 390]) {
  test(`the path works by keyboard at ${width} pixels`, () =>
    withPage(browser, { width }, async (page) => {
      const link = (name) => page.getByRole("link", { name, exact: true });
      await use(page, link("Use my own data"));
      await use(page, button(page, "Paste text"));
      await page.keyboard.insertText(
        "hsa-miR-1\tGout\nhsa-miR-2\tGout\nhsa-miR-2\tAcne\nhsa-miR-3\tRickets\nmmu-mir-4\tAcne",
      );
      await use(page, button(page, "Add to the study"));
      await use(page, link("Next: review"));
      const leaveOut = button(page.getByRole("group", { name: "Choices for mmu-mir-4" }), "Leave out");
      await use(page, leaveOut);
      assert.equal(await leaveOut.getAttribute("aria-pressed"), "true");
      assert.ok(await hasFocus(leaveOut), "a choice keeps the focus");
      await use(page, link("Next: run"));
      await use(page, page.getByRole("radio", { name: "Learned" }), "ArrowRight");
      await use(page, button(page, "Run"));
      await waitForResults(page);
      await page.getByText("DNI-MDCAP model").waitFor();

      await tabTo(page, page.getByRole("combobox", { name: "Disease" }));
      await page.keyboard.type("rick");
      await page.keyboard.press("Enter");
      await settled(page);
      await use(page, page.locator(".pick").nth(1));
      await page.getByRole("heading", { name: /^hsa-mir-\d and Rickets$/ }).waitFor();
      await page.keyboard.press("Escape");
      const { data } = await downloaded(page, () => use(page, button(page, "Download shortlist as CSV")));
      assert.match(data.toString(), /hsa-mir-\d,Rickets/);

      await use(page, link("All pairs"));
      const grid = page.getByRole("grid");
      await use(page, grid, "End");
      const lastName = await grid.locator("tbody tr .name").nth(-2).textContent();
      await page.keyboard.press("Enter");
      await page.getByRole("dialog", { name: lastName }).waitFor();
      await page.keyboard.press("Escape");
      await settled(page);
      assert.ok(await hasFocus(grid), "closing the explanation gives the focus back");
    }));
}
