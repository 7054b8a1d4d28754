/** The tarball, installed outside the checkout, and the manual's examples run on it. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "./support.mjs";

const home = newFolder();
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });

// Packing the checkout itself would build it again, under the feet of the other tests.
const staged = newFolder();
const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
for (const part of ["dist", "docs", "README.md", "LICENSE", "CHANGELOG.md"])
  cpSync(join(root, part), join(staged, part), { recursive: true });
const [tarball] = Object.values(JSON.parse(npm(staged, "pack", "--json")));
writeFileSync(join(home, "package.json"), '{"type": "module"}');
npm(home, "install", "--offline", join(staged, tarball.filename));

function run(cwd, program, ...args) {
  const env = { ...process.env, PATH: [join(home, "node_modules/.bin"), process.env.PATH].join(delimiter) };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

test("the package ships its build and its manual, and depends on nothing", () => {
  for (const { path } of tarball.files)
    assert.match(path, /^(dist\/package\/|(docs\/.*|[A-Z]+)\.md$|LICENSE$|package\.json$)/);
  assert.deepEqual(
    readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith(".")),
    ["mircause"],
  );
  assert.equal(run(home, "mircause", "--version").trim(), manifest.version);
});

test("its types check a right program and catch a wrong one", () => {
  const program = `import { createEngine } from "mircause";
    const study = await createEngine().open([{ name: "pairs", data: "" }]);
    export const auroc: number | undefined = (await study.evaluate({ model: "mdcap" })).measures.mdcap?.auroc;
    // @ts-expect-error
    await study.predict({ model: "magic" });`;
  writeFileSync(join(home, "typed.ts"), program);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(home, join(root, "node_modules/.bin/tsc"), ...flags, "typed.ts"), "");
});

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => join("docs", name)),
].filter((name) => name.endsWith(".md"));

for (const page of pages) {
  const text = readFileSync(join(root, page), "utf8");
  const blocks = [...text.matchAll(/^```(sh|js)\n([\s\S]*?)^```/gm)].filter(
    ([, , code]) => !/^(npm|git|MIRCAUSE_DATA=\S+ npm) /m.test(code),
  );
  if (blocks.length === 0) continue;
  test(`the examples in ${page} run`, () => {
    const folder = join(home, page.replaceAll("/", "-"));
    mkdirSync(folder);
    run(folder, "mircause", "example");
    for (const [, language, code] of blocks) {
      if (language === "sh") run(folder, "bash", "-ec", code);
      else run(folder, process.execPath, "--input-type=module", "--eval", code);
    }
  });
}

test("every link between the manual's pages leads somewhere", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  for (const page of pages) {
    for (const [, path, anchor] of readFileSync(join(root, page), "utf8").matchAll(
      /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g,
    )) {
      const target = readFileSync(path ? join(root, dirname(page), path) : join(root, page), "utf8");
      if (anchor)
        assert.ok(
          target
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor),
          `${page}: ${path}#${anchor}`,
        );
    }
  }
});
