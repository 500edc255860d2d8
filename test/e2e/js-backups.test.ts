// jest and vitest save a file before a test overwrites or deletes it.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBackups } from "../support/backup-directory.ts";
import { CONFIG_FILES, createCancellationFixture } from "../support/js-cancellation.ts";
import { REPO_ROOT } from "../support/repo.ts";
import { isThorough } from "../support/thorough.ts";

// Each statement damages the file `path`, which is alone in `directory`.
const WRITES = {
  writeFileSync: 'fs.writeFileSync(path, "new")',
  writeFile: 'await promisify(fs.writeFile)(path, "new")',
  promises: 'await promises.writeFile(path, "new")',
  namedImport: 'writeFileSync(path, "new")',
  appendFile: 'await fs.promises.appendFile(path, "new")',
  truncate: "fs.truncateSync(path)",
  descriptor: 'fs.closeSync(fs.openSync(path, "w"))',
  numericFlags: "fs.closeSync(fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_TRUNC))",
  fileHandle:
    'const handle = await promises.open(path, "r+"); await handle.write("new"); await handle.close()',
  stream: 'await new Promise((resolve) => fs.createWriteStream(path).end("new").on("close", resolve))',
  url: "fs.unlinkSync(pathToFileURL(path))",
  buffer: "await promisify(fs.unlink)(Buffer.from(path))",
  rm: "await promises.rm(directory, { recursive: true })",
  renameSource: 'fs.renameSync(directory, directory + "-moved")',
  renameDestination: 'fs.writeFileSync("new", ""); await promises.rename("new", path)',
  copyFile: 'fs.copyFileSync("source/file", path)',
  cp: 'await promises.cp("source", directory, { recursive: true })',
  gracefulFs: 'await promisify(gracefulFs.writeFile)(path, "new")',
  execSync: 'childProcess.execSync("rm -rf " + directory)',
  execFile: 'await promisify(childProcess.execFile)("rm", ["file"], { cwd: directory })',
};

const jestDirectory = realpathSync(join(REPO_ROOT, "test/toolchains/current/node_modules/jest"));
const jestCore = createRequire(join(jestDirectory, "package.json")).resolve("@jest/core");
const GRACEFUL_FS = JSON.stringify(createRequire(jestCore).resolve("graceful-fs"));

const TEST_FILE = `import childProcess from "node:child_process";
  import fs, { writeFileSync } from "fs";
  import promises from "node:fs/promises";
  import { pathToFileURL } from "node:url";
  import { promisify } from "node:util";
  import gracefulFs from ${GRACEFUL_FS};
  ${Object.entries(WRITES)
    .map(
      ([name, code]) =>
        `test("${name}", async () => { const [directory, path] = ["data/${name}", "data/${name}/file"]; ${code}; });`,
    )
    .join("\n")}
  test("reads and new files need no backup", () => {
    fs.closeSync(fs.openSync("source/file", "r"));
    fs.writeFileSync("created", fs.readFileSync("source/file"));
    fs.rmSync("created");
  });
  test("a spy sees only the test's own calls", () => {
    const { spyOn } = typeof vi === "undefined" ? jest : vi;
    const names = ["lstatSync", "copyFileSync", "openSync", "writeSync", "realpathSync", "readdirSync", "unlinkSync"];
    const spies = names.map((name) => spyOn(fs, name));
    fs.unlinkSync("data/spied/file");
    const calledNames = names.filter((_, index) => spies[index].mock.calls.length > 0);
    for (const spy of spies) spy.mockRestore();
    expect(calledNames).toEqual(["unlinkSync"]);
  });`;

test.for(
  [
    ["jest", "current", { transform: { "a\\.test\\.js$": "ts-jest" } }],
    ["vitest", "current", {}],
    ["vitest", "previous", { pool: "threads", isolate: false }],
    ["jest", "previous", { transform: { "a\\.test\\.js$": "ts-jest" } }],
    ["vitest", "current", { pool: "vmThreads" }],
    ["vitest", "current", { environment: "jsdom" }],
  ].slice(0, isThorough ? undefined : 3),
)("%s (%s, %j) saves a file before each kind of write", async ([tool, toolchain, options]) => {
  const paths = [...Object.keys(WRITES), "spied", "setup", "global"].map((name) => `data/${name}/file`);
  const originals = Object.fromEntries(paths.map((path) => [path, `original ${path}`]));
  const fixture = await createCancellationFixture(tool, toolchain, {
    ...CONFIG_FILES[tool]({ ...options, setupFiles: ["./setup.cjs"], globalSetup: "./global-setup.cjs" }),
    ...originals,
    "tsconfig.json": JSON.stringify({
      compilerOptions: {
        allowJs: true,
        isolatedModules: true,
        esModuleInterop: true,
        module: "commonjs",
        target: "es2022",
        outDir: "out",
      },
    }),
    "source/file": "source",
    "setup.cjs": 'require("fs").rmSync("data/setup/file");',
    "global-setup.cjs": `module.exports = () => require(${GRACEFUL_FS}).writeFileSync("data/global/file", "new");`,
    "a.test.js": TEST_FILE,
  });
  const { outcomes } = await fixture.run(["a.test.js"]);
  expect(outcomes).toMatchObject([{ findings: [], checked: Object.keys(WRITES).length + 2 }]);
  expect(readBackups(fixture.scratch)).toEqual(originals);
});
