/** The privacy claims, tried against a loopback server that each test starts for itself. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { fileWith } from "../node/support.mjs";
import {
  checkAccessibility,
  goTo,
  launch,
  openPage,
  publicPage,
  settled,
  tryTeachingStudy,
  withPage,
} from "./harness.mjs";

const html = readFileSync(publicPage, "utf8");
const [policyTag, policy] = html.match(/<meta http-equiv="Content-Security-Policy" content="([^"]*)">/);

const browser = await launch();
after(() => browser.close());

/** A server that gives the page at "/", and lists in `seen` every path that it is asked for. */
async function listen(t) {
  const witness = { seen: [], connections: 0 };
  const server = createServer((request, response) => {
    witness.seen.push(request.url);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(request.url === "/" ? html : "");
  });
  server.on("connection", () => witness.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(witness, { origin: `http://127.0.0.1:${server.address().port}` });
}

/** Runs in the page or in a worker: asks `base` in several ways, and waits until each has ended, well or badly. */
async function makeRequests(base) {
  const ended = (target) =>
    new Promise((resolve) => {
      for (const event of ["load", "error", "close"]) target.addEventListener(event, resolve);
    });
  const ways = {
    fetch: (url) => fetch(url, { method: "POST", body: "invented", mode: "no-cors" }),
    xhr(url) {
      const request = new XMLHttpRequest();
      const end = ended(request);
      request.open("GET", url);
      request.send();
      return end;
    },
    socket: (url) => ended(new WebSocket(url.replace("http", "ws"))),
    script: (url) =>
      self.document
        ? ended(document.head.appendChild(Object.assign(document.createElement("script"), { src: url })))
        : importScripts(url),
    ...(self.document && { image: (url) => ended(Object.assign(new Image(), { src: url })) }),
  };
  await Promise.allSettled(Object.entries(ways).map(async ([name, ask]) => ask(`${base}/${name}`)));
}

/** Makes the requests from the page in `file` and from its own two kinds of worker. */
async function requestFrom(file, origin) {
  const page = await openPage(browser, { file });
  try {
    await tryTeachingStudy(page);
    await page.evaluate(makeRequests, `${origin}/page`);
    const named = await Promise.all(page.workers().map(async (one) => [await one.evaluate(() => self.name), one]));
    for (const [kind, worker] of new Map(named)) await worker.evaluate(makeRequests, `${origin}/${kind}`);
  } finally {
    await page.context().close();
  }
}

test("without the policy, requests from the page and from its workers reach the server", async (t) => {
  const server = await listen(t);
  await requestFrom(fileWith("no-policy.html", html.replace(policyTag, "")), server.origin);
  const expected = ["page", "coordinator", "tasks"].flatMap((sender) =>
    ["fetch", "xhr", "socket", "script"].map((way) => `/${sender}/${way}`),
  );
  assert.deepEqual(new Set(server.seen), new Set([...expected, "/page/image"]));
});

test("with the policy, the same requests do not even connect", async (t) => {
  const server = await listen(t);
  await requestFrom(publicPage, server.origin);
  assert.deepEqual(server.seen, []);
  assert.equal(server.connections, 0);
});

test("the policy comes before all that could load, and allows no server", () => {
  assert.ok(html.indexOf(policyTag) < html.search(/<(script|style|link|body)/));
  const directives = policy.split("; ").map((directive) => directive.split(" "));
  for (const name of ["default-src", "connect-src", "form-action", "base-uri"]) {
    assert.deepEqual(
      directives.find(([given]) => given === name),
      [name, "'none'"],
    );
  }
  for (const source of directives.flatMap(([, ...sources]) => sources)) {
    assert.match(source, /^('none'|'sha256-[^']+'|'wasm-unsafe-eval'|'unsafe-inline'|blob:|data:)$/);
  }
});

// Served, because file:// has no cookies, caches or service workers to find anything in.
test("a hosted page is fetched once, works offline, and leaves nothing in the browser's storage", async (t) => {
  const server = await listen(t);
  const context = await browser.newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(server.origin);
  await context.setOffline(true);
  await tryTeachingStudy(page);
  for (const route of ["data", "review", "run", "quality", "export", "learn/walks", "privacy"]) await goTo(page, route);

  const stored = await page.evaluate(async () => ({
    local: Object.keys(localStorage),
    session: Object.keys(sessionStorage),
    databases: await indexedDB.databases(),
    caches: await caches.keys(),
    serviceWorkers: [...(await navigator.serviceWorker.getRegistrations())],
    files: await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
  }));
  for (const [place, items] of Object.entries({ ...stored, cookies: await context.cookies() })) {
    assert.deepEqual(items, [], place);
  }
  assert.deepEqual(server.seen, ["/"]);
});

test("the privacy note shows the policy that is in force", async () => {
  for (const look of [{}, { width: 390, dark: true }]) {
    await withPage(browser, { route: "privacy", ...look }, async (page) => {
      await settled(page);
      assert.equal((await page.locator("main pre").textContent()).replaceAll("\n", " "), policy);
      await checkAccessibility(page);
    });
  }
});
