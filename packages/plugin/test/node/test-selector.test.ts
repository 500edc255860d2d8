import { expect, test } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { resolveRelative, TestSelector } from "../../src/node/index.ts";

const files = {
  "src/rate.ts": "",
  "src/cart.ts": 'import "./rate";',
  "src/cli.ts": 'import "./rate";',
  "src/i18n.ts": "import(`./locales/${name}.ts`);",
  "src/locales/de.ts": 'import "../plural";',
  "src/plural.ts": "",
  "src/clock.ts": "",
  "src/orphan.ts": "",
  "data/prices.csv": "",
  "README.md": "",
  "test/fixtures/one.txt": "",
  "test/setup.ts": 'import "../src/clock";',
  "test/checkout.test.ts": 'import "../src/cart";',
  "test/words.test.ts": 'import "../src/i18n";',
  "test/run.test.ts": 'import "node:child_process"; run("src/cli.ts");',
  "test/table.test.ts": 'import fs from "fs"; fs.readFileSync(join(root, "data", "prices.csv"));',
  "test/orphanage.test.ts": "",
};
const tests = Object.keys(files).filter((file) => file.endsWith(".test.ts"));

async function createSelectorFixture() {
  const scratch = await createScratchProject(files, { toolchain: null, git: false });
  const resolve = (specifier, importer) =>
    specifier.startsWith(".") ? resolveRelative(specifier, importer) : null;
  const testSelector = new TestSelector({ tree: scratch.root, root: scratch.root }, { resolve });
  const suite = {
    tests: tests.map((file) => scratch.path(file)),
    sharedFiles: [scratch.path("test/setup.ts")],
  };
  const select = async (file, flags) => {
    const [{ targets }] = await testSelector.select(
      [{ file: scratch.path(file), deleted: false, owned: true, config: false, ...flags }],
      suite,
    );
    return targets.map(({ name, guess }) => /(\w+)\.test/.exec(name)[1] + (guess ? "?" : "")).sort();
  };
  return { scratch, select };
}

const allTests = ["checkout", "orphanage", "run", "table", "words"];

test.each([
  ["a transitive import of a module or of a started script", "src/rate.ts", ["checkout", "run"]],
  ["a dependency of a computed import", "src/plural.ts", ["run?", "words"]],
  ["an import of a setup file", "src/clock.ts", allTests],
  ["a file whose name only matches, as a guess", "src/orphan.ts", ["orphanage?", "run?"]],
  ["a data file that a test names", "data/prices.csv", ["run?", "table"]],
  ["a fixture that no test names", "test/fixtures/one.txt", allTests.map((name) => `${name}?`)],
  ["a snapshot", "test/__snapshots__/words.test.ts.snap", ["words"]],
  ["a test", "test/words.test.ts", ["words"]],
  ["a document, which selects none", "README.md", []],
])("selects the tests for %s", async (_, file, expected) => {
  const { select } = await createSelectorFixture();
  expect(await select(file)).toEqual(expected);
});

test("a config file selects every test", async () => {
  const { select } = await createSelectorFixture();
  expect(await select("jest.config.js", { config: true })).toEqual(allTests);
});

test("detects edits, deletions and shadowing files without a notification", async () => {
  const { scratch, select } = await createSelectorFixture();
  expect(await select("src/orphan.ts")).not.toContain("checkout");
  scratch.write({ "src/cart.ts": 'import "./orphan"; import "./tax";', "src/tax/index.ts": "" });
  expect(await select("src/orphan.ts")).toContain("checkout");
  scratch.write({ "src/tax.ts": "" });
  expect(await select("src/tax.ts")).toContain("checkout");
  expect(await select("src/tax/index.ts")).not.toContain("checkout");
  scratch.write({ "src/orphan.ts": null });
  expect(await select("src/orphan.ts", { deleted: true })).toContain("checkout");
});

/**
 * Returns the names of the tests that a change to `file` selects. In `extraFiles`, only `a.test.ts` depends on
 * `file`.
 */
async function selectTestNames(extraFiles, file, deleted = false) {
  const scratch = await createScratchProject(
    { "b.test.ts": "", [file]: deleted ? null : "", ...extraFiles },
    { toolchain: null, git: false },
  );
  const resolve = (specifier, importer) =>
    specifier.startsWith(".") ? resolveRelative(specifier, importer) : null;
  const testSelector = new TestSelector({ tree: scratch.root, root: scratch.root }, { resolve });
  const suite = ["b.test.ts", ...Object.keys(extraFiles)].filter((name) => name.endsWith(".test.ts"));
  const [{ targets }] = await testSelector.select(
    [{ file: scratch.path(file), deleted, owned: true, config: false }],
    {
      tests: suite.map((name) => scratch.path(name)),
      sharedFiles: [],
    },
  );
  return targets.map(({ name }) => /(\w+)\.test/.exec(name)[1]);
}

test.each([
  [
    "a file that is read by its extension",
    "query.sql",
    { "x/a.test.ts": 'import "fs"; read(name + ".sql");' },
  ],
  ["a source that is found by a template", "main.js", { "x/a.test.ts": 'import "fs"; stat(`${name}.js`);' }],
  ["a file in a listed directory", "cases/one/in.txt", { "cases/a.test.ts": "list(__dirname);" }],
  [
    "a file that one module names and another reads",
    "store/rates.csv",
    { "paths.ts": 'export const HOME = "store";', "a.test.ts": 'import "fs"; import "./paths";' },
  ],
  ["a file that a library reads", "views/home.ejs", { "a.test.ts": 'serve(join(__dirname, "views"));' }],
  ["data of a child process", "conf/app.toml", { "a.test.ts": 'import "execa";' }],
  ["code behind an autoloader", "lib/rate.ts", { "a.test.ts": 'import "@fastify/autoload";' }],
  ["code behind a computed requireActual", "lib/rate.ts", { "a.test.ts": "jest.requireActual(path);" }],
  ["a snapshot in a custom directory", "saved/a.test.ts.snap", { "x/a.test.ts": "" }],
])("finds the test of %s", async (_, file, extraFiles) => {
  expect(await selectTestNames(extraFiles, file)).toEqual(["a"]);
});

test.each([
  ["a module under a computed import", "words/de.ts", { "a.test.ts": "import(`./words/${name}.ts`);" }],
  ["a module under a glob import", "words/de.ts", { "a.test.ts": 'import.meta.glob("./*/*.ts");' }],
  ["a script that is named by its path", "work.ts", { "a.test.ts": 'new Worker("./work.ts");' }],
  ["a test helper", "x/help.ts", { "a.test.ts": 'import "./x/help";' }],
  ["a test file itself", "a.test.ts", {}],
])("a deletion finds the test of %s", async (_, file, extraFiles) => {
  expect(await selectTestNames(extraFiles, file, true)).toEqual(["a"]);
});
