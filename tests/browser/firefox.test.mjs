import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { which } from "../../scripts/shell.ts";
import { button, downloaded, launch, publicPage, tryTeachingStudy, withPage } from "./harness.mjs";

const executablePath = which("firefox", "firefox-esr");
const needsFirefox = { skip: !executablePath && !process.env.CI && "needs firefox or firefox-esr on PATH" };

const DOWNLOAD = "Download shortlist as TSV";

/** Firefox's own use of the network, beyond what puppeteer switches off. It is not even to look up a name. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/** Runs in the page: the text of the file that the button would save. */
function savedBy(saveButton) {
  return new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      resolve(blob.text());
      return "blob:kept";
    };
    saveButton.click();
  });
}

async function shortlistInChromium() {
  const browser = await launch();
  try {
    let file;
    await withPage(browser, {}, async (page) => {
      await tryTeachingStudy(page);
      file = await downloaded(page, () => button(page, DOWNLOAD).click());
    });
    return new TextDecoder().decode(file.data);
  } finally {
    await browser.close();
  }
}

test(
  "Firefox runs the example from file://, to the same shortlist as Chromium, digit for digit",
  needsFirefox,
  async (t) => {
    assert.ok(executablePath, "With CI set, firefox or firefox-esr must be on PATH.");
    // Release builds take another settings server only with this variable.
    const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath, env, extraPrefsFirefox: OFFLINE });
    t.after(() => firefox.close());
    const page = await firefox.newPage();
    page.setDefaultTimeout(90_000);
    const address = pathToFileURL(publicPage).href;
    const problems = [];
    page.on("pageerror", (error) => problems.push(`thrown: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && problems.push(`logged: ${message.text()}`));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || problems.push(`request to ${request.url()}`),
    );

    await page.goto(address);
    await page.locator("button::-p-text(Try the teaching study)").click();
    const shortlist = await (await page.waitForSelector(`[aria-label="${DOWNLOAD}"]`)).evaluate(savedBy);
    assert.match(shortlist, /\tscore\t.*(\n.*syn-mir-.*){10}/);
    assert.equal(shortlist, await shortlistInChromium());

    await page.evaluate(() => location.assign("#/learn/smoothing"));
    await page.waitForSelector(".reading::-p-text(11 separate rows)");
    assert.deepEqual(problems, []);
  },
);
