import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { linkToolchain, getPluginPath } from "../../../test/support/repo.ts";

const formatTestFile = (header, actual, expected) =>
  `import { expect, test } from "vitest";\n${header}\ntest("works", () => {\n  expect(${actual}).toEqual(${expected});\n});\n`;

const createSample = (toolchain) => ({
  plugin: getPluginPath("vitest"),
  install: (scratch) => linkToolchain(scratch.root, toolchain, ["vitest"]),
  entry: "src/cart.ts",
  files: {
    ".gitignore": "node_modules\n",
    "package.json": '{ "type": "module", "devDependencies": { "vitest": "*" } }\n',
    "vitest.config.ts": 'import { env } from "./settings.ts";\nexport default { test: { env } };\n',
    "settings.ts": 'export const env = { CURRENCY: "EUR" };\n',
    "src/cart.ts": [
      'import { rate } from "./rate";',
      'import { fee } from "./fee";',
      'import { round } from "./round.js";',
      'const extras = Object.keys(import.meta.glob("./extras/**/*.ts")).length;',
      "export const total = (net: number) => `${round(net * rate) + fee + extras} ${process.env.CURRENCY}`;\n",
    ].join("\n"),
    "src/rate.ts": "export const rate = 1.1;\n",
    "src/fee/index.ts": "export const fee = 0;\n",
    "src/round.ts": "export const round = Math.round;\n",
    "src/extras/wrap/notes.txt": "\n",
    "test/cart.test.ts": formatTestFile('import { total } from "../src/cart";', "total(100)", '"110 EUR"'),
  },
  edits: [
    {
      name: "a wrong value",
      files: { "src/rate.ts": "export const rate = 1.2;\n" },
      breaks: { file: "test/cart.test.ts", line: 4 },
    },
    {
      name: "a file that shadows a directory",
      files: { "src/fee.ts": "export const fee = 5;\n" },
      breaks: { file: "test/cart.test.ts", line: 4 },
    },
    { name: "a deleted source", files: { "src/round.ts": null }, breaks: { file: "src/cart.ts" } },
    {
      name: "a new match for import.meta.glob",
      files: { "src/extras/wrap/gift.ts": "export {};\n" },
      breaks: { file: "test/cart.test.ts", line: 4 },
    },
    {
      name: "a new test that does not parse",
      files: { "test/new.test.ts": "const a = 1;\nconst = ;\n" },
      breaks: { file: "test/new.test.ts", line: 2 },
    },
    {
      name: "a file that the config imports",
      files: { "settings.ts": 'export const env = { CURRENCY: "USD" };\n' },
      breaks: { file: "test/cart.test.ts", line: 4 },
    },
  ],
  oddPath: (name) => ({
    files: { [`${name}/${name}.test.ts`]: formatTestFile("", "1", "2") },
    breaks: { file: `${name}/${name}.test.ts`, line: 4 },
  }),
  unchecked: { "src/unused.ts": "export const unused = 1;\n" },
  crash: { "vitest.config.ts": 'throw new Error("broken config");\n' },
});

defineConformanceTests("vitest 4", createSample("current"));
defineConformanceTests("vitest 3", createSample("previous"), { toolchain: "previous" });
