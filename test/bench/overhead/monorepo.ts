import { setTimeout as sleep } from "node:timers/promises";
import { linkToolchain } from "../../support/repo.ts";
import { InitializedProject } from "./initialized-project.ts";

const FILES_PER_PACKAGE = 200;
const FILES_PER_DIRECTORY = 10;

const getPackageDirectory = (fileIndex) => `packages/package-${Math.floor(fileIndex / FILES_PER_PACKAGE)}`;
export const getSourcePath = (fileIndex) =>
  `${getPackageDirectory(fileIndex)}/src/feature-${Math.floor(fileIndex / FILES_PER_DIRECTORY)}/module-${fileIndex}.js`;
export const formatSource = (fileIndex, value) =>
  `exports.name = "module ${fileIndex}";\nexports.value = ${value};\n`;

// The check fails a file that contains "broken", which detects a dispatcher that skips it.
const IDLE_PLUGIN = `import { readFileSync } from "node:fs";
const findingsOf = (file) =>
  readFileSync(file, "utf8").includes("broken") ? [{ file, severity: "error", message: "It is broken." }] : [];
const start = () => ({
  select: (changes) => changes.map(({ file }) => ({ file, targets: [{ name: file, why: "It changed." }] })),
  run: (targets) => targets.map((target) => ({ target, checked: 1, findings: findingsOf(target) })),
});
const check = { id: "idle", kind: "lint", files: ["**/*.js"], roots: ["package.json"], dependsOn: () => [], start };
export default { name: "idle", checks: [check] };
`;

function* generateFiles(fileCount) {
  yield [".gitignore", "node_modules\n.claude\nafteredit.json\n"];
  yield ["idle-plugin.mjs", IDLE_PLUGIN];
  yield [
    "package.json",
    JSON.stringify({
      private: true,
      workspaces: ["packages/*"],
      devDependencies: { prettier: "*", eslint: "*" },
    }),
  ];
  yield [".prettierrc", "{}\n"];
  yield ["eslint.config.mjs", 'export default [{ rules: { "no-debugger": "error" } }];\n'];
  for (let fileIndex = 0; fileIndex < fileCount; fileIndex++) {
    yield [getSourcePath(fileIndex), formatSource(fileIndex, 1)];
    if (fileIndex % FILES_PER_PACKAGE !== 0) continue;
    const [directory, file] = [
      getPackageDirectory(fileIndex),
      getSourcePath(fileIndex).slice(getPackageDirectory(fileIndex).length),
    ];
    const manifest = {
      name: directory.replace("packages/", ""),
      scripts: { test: "jest" },
      devDependencies: { jest: "*", typescript: "*" },
    };
    yield [`${directory}/package.json`, JSON.stringify(manifest)];
    yield [
      `${directory}/tsconfig.json`,
      '{ "compilerOptions": { "allowJs": true, "noEmit": true, "types": [] }, "include": ["src"] }',
    ];
    yield [
      `${directory}/value.test.js`,
      `test("value", () => expect(require(".${file}").value).toBeGreaterThan(0));\n`,
    ];
  }
}

/** Creates a committed npm workspace with `fileCount` source files. */
export async function createMonorepo(fileCount) {
  const project = new InitializedProject();
  const { scratch } = project;
  const entries = [...generateFiles(fileCount)].map(
    ([path, text]) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`,
  );
  const input = `commit refs/heads/main\ncommitter test <test@example.invalid> 0 +0000\ndata 0\n${entries.join("")}`;
  await scratch.git("init", "--quiet", "--initial-branch=main");
  await scratch.run(["git", "fast-import", "--quiet"], { input });
  await scratch.git("reset", "--quiet", "--hard");
  linkToolchain(scratch.root, "current");
  scratch.write({ "afteredit.json": "{}" });
  await project.init();
  // Each `git status` rereads files that are as new as the index, until one of them has rewritten the index.
  await sleep(1100);
  await scratch.git("status");
  return project;
}
