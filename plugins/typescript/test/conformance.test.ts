import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { linkToolchain, getPluginPath } from "../../../test/support/repo.ts";
import { MANIFEST, TOOLCHAINS, formatTsconfig } from "./fixtures.ts";

const createBreakingEdit = (name, files, file, line = 2) => ({ name, files, breaks: { file, line } });

const createSample = (toolchain) => ({
  plugin: getPluginPath("typescript"),
  install: (scratch) => linkToolchain(scratch.root, toolchain, ["typescript"]),
  entry: "src/cart.ts",
  files: {
    ".gitignore": "node_modules\n",
    "package.json": MANIFEST,
    "tsconfig.json": '{ "extends": "./config/shared.json", "include": ["src"] }\n',
    "config/shared.json": formatTsconfig({ incremental: true, resolveJsonModule: true }),
    "src/cart.ts": 'import { price } from "../lib/price";\nexport const total: number = price;\n',
    "lib/price.ts": "export const price = 1;\n",
    "src/tax/index.ts": "export const tax = 1;\n",
    "src/bill.ts": 'import { tax } from "./tax";\nexport const bill: number = tax;\n',
    "src/size.ts": "export const enum Size { Small = 1 }\n",
    "src/box.ts": 'import { Size } from "./size";\nexport const box: 1 = Size.Small;\n',
    "src/globals.ts": "export {};\ndeclare global { const VERSION: string }\n",
    "src/about.ts": "export const about =\n  VERSION;\n",
    "src/rates.json": '{ "rate": 1 }\n',
    "src/rate.ts": 'import rates from "./rates.json";\nexport const rate: number = rates.rate;\n',
    "src/name.ts": 'export const name = "a";\n',
    "src/label.ts": '// A label.\nexport { name } from "./name";\n',
    "src/first.ts": "export const first = (all: string[]): string =>\n  all[0];\n",
  },
  edits: [
    createBreakingEdit(
      "a file reached only by import",
      { "lib/price.ts": 'export const price = "1";\n' },
      "src/cart.ts",
    ),
    createBreakingEdit(
      "a new file shadows a directory",
      { "src/tax.ts": 'export const tax = "1";\n' },
      "src/bill.ts",
    ),
    createBreakingEdit(
      "a const enum's value",
      { "src/size.ts": "export const enum Size { Small = 2 }\n" },
      "src/box.ts",
    ),
    createBreakingEdit("a removed global", { "src/globals.ts": "export {};\n" }, "src/about.ts"),
    createBreakingEdit("imported JSON", { "src/rates.json": '{ "rate": "1" }\n' }, "src/rate.ts"),
    createBreakingEdit("a deleted file", { "src/name.ts": null }, "src/label.ts"),
    createBreakingEdit(
      "a syntax error",
      { "src/new/half.ts": "export const a = 1;\nconst = ;\n" },
      "src/new/half.ts",
    ),
    createBreakingEdit(
      "an extended config",
      { "config/shared.json": formatTsconfig({ resolveJsonModule: true, noUncheckedIndexedAccess: true }) },
      "src/first.ts",
    ),
  ],
  oddPath: (name) => ({
    files: { [`src/${name}/${name}.ts`]: 'export const a: number = "é";\n' },
    breaks: { file: `src/${name}/${name}.ts`, line: 1 },
  }),
  unchecked: { "scripts/release.ts": "export const a: string = 1;\n" },
  // An invalid tsconfig is a finding, so the compiler itself must fail. This package shadows the linked one.
  crash: {
    "src/tsconfig.json": formatTsconfig(),
    "src/node_modules/typescript/package.json": `{ "version": "${toolchain === "native" ? 7 : 6}.0.0" }`,
  },
});

for (const [major, toolchain] of TOOLCHAINS)
  defineConformanceTests(`typescript ${major}`, createSample(toolchain), { toolchain });
