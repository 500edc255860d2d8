import { linkToolchain, getPluginPath } from "../../../test/support/repo.ts";

export const plugin = getPluginPath("jest");

export const formatManifest = (fields = {}) => JSON.stringify({ scripts: { test: "jest" }, ...fields });

export const formatTsconfig = (options = {}) =>
  JSON.stringify({
    compilerOptions: {
      strict: true,
      target: "es2020",
      module: "commonjs",
      lib: ["es2020"],
      types: [],
      skipLibCheck: true,
      rootDir: ".",
      ...options,
    },
  });

// The real @types/jest loads enough declarations to double the duration of each cold run.
export const TEST_GLOBALS =
  "declare const test: (name: string, run: () => void) => void;\ndeclare const expect: any;\n";

const joinLines = (...texts) => `${texts.join("\n")}\n`;

const createBaseSample = (toolchain, extension) => ({
  plugin,
  install: (scratch) => linkToolchain(scratch.root, toolchain),
  entry: `src/cart.${extension}`,
  oddPath: (name) => ({
    files: {
      [`${name}/${name}.test.${extension}`]: joinLines("export {};", 'test("odd", () => expect(1).toBe(2));'),
    },
    breaks: { file: `${name}/${name}.test.${extension}`, line: 2 },
  }),
  unchecked: { [`src/lonely.${extension}`]: "export const lonely = 1;\n" },
  crash: { "jest.config.js": 'throw new Error("broken config");\n' },
});

const getCartTestLocation = (extension) => ({
  file: `test/cart.test.${extension}`,
  line: 2,
  test: "adds up",
});

const formatBabelPlugin = (currency) =>
  `module.exports = () => ({ visitor: { StringLiteral({ node }) { if (node.value === "CURRENCY") node.value = "${currency}"; } } });\n`;

export const createBabelSample = (toolchain) => ({
  ...createBaseSample(toolchain, "js"),
  files: {
    ".gitignore": "node_modules\n",
    "package.json": formatManifest(),
    "jest.config.js":
      'module.exports = { globals: require("./tools/globals.js"), setupFiles: ["./tools/setup.js"] };\n',
    "babel.config.js":
      'module.exports = { presets: [["@babel/preset-env", { targets: { node: "current" } }]], plugins: ["./tools/currency"] };\n',
    "tools/globals.js": "module.exports = { FEE: 1 };\n",
    "tools/setup.js": "globalThis.BONUS = 0;\n",
    "tools/currency.js": formatBabelPlugin("EUR"),
    "src/cart.js": joinLines(
      'import { price } from "./price";',
      'import { tax } from "./tax";',
      'import { tip } from "./tip";',
      'export const total = () => `${price + tax + tip + FEE + BONUS} ` + "CURRENCY";',
    ),
    "src/price.js": "export const price = 100;\n",
    "src/tax/index.js": "export const tax = 10;\n",
    "src/tip.js": "export const tip = 2;\n",
    "test/cart.test.js": joinLines(
      'import { total } from "../src/cart";',
      'test("adds up", () => expect(total()).toBe("113 EUR"));',
    ),
  },
  edits: [
    {
      name: "a value",
      files: { "src/price.js": "export const price = 101;\n" },
      breaks: getCartTestLocation("js"),
    },
    {
      name: "a file that shadows a directory and has a syntax error",
      files: { "src/tax.js": "// tax\nexport const = 10;\n" },
      breaks: { file: "src/tax.js", line: 2 },
    },
    { name: "a deleted source", files: { "src/tip.js": null }, breaks: { file: "src/cart.js", line: 3 } },
    { name: "a new test", files: { "test/new.test.js": 'test("new", () => {});\n' } },
    {
      name: "a setup file",
      files: { "tools/setup.js": "globalThis.BONUS = 1;\n" },
      breaks: getCartTestLocation("js"),
    },
    {
      name: "a file that the config imports",
      files: { "tools/globals.js": "module.exports = { FEE: 2 };\n" },
      breaks: getCartTestLocation("js"),
    },
    {
      name: "a local babel plugin",
      files: { "tools/currency.js": formatBabelPlugin("USD") },
      breaks: getCartTestLocation("js"),
    },
  ],
});

const TYPE_EDITS = [
  {
    name: "a type that breaks another file",
    files: { "src/item.ts": "export interface Item { cost: number }\n" },
    breaks: { file: "src/cart.ts", line: 5 },
  },
  {
    name: "a const enum's value",
    files: { "src/rate.ts": "export const enum Rate { Tax = 11 }\n" },
    breaks: getCartTestLocation("ts"),
  },
  {
    name: "a type changed in three files",
    files: {
      "src/id.ts": "export type Id = string;\n",
      "src/user.ts": 'import type { Id } from "./id";\nexport const user = (id: Id): Id => id;\n',
      "test/user.test.ts":
        'import { user } from "../src/user";\ntest("user", () => expect(user("1")).toBe("1"));\n',
    },
  },
  {
    name: "an ambient declaration",
    files: { "types/money.d.ts": "type Money = string;\n" },
    breaks: { file: "src/cart.ts", line: 5 },
  },
  {
    name: "a file that shadows a directory",
    files: { "src/tip.ts": 'export function tip(): string { return "2"; }\n' },
    breaks: { file: "src/cart.ts", line: 5 },
  },
  {
    name: "the tsconfig",
    files: { "tsconfig.json": formatTsconfig({ noUnusedLocals: true }) },
    breaks: { file: "src/cart.ts", line: 4 },
  },
];

export const createTsJestSample = (toolchain, editCount = TYPE_EDITS.length) => ({
  ...createBaseSample(toolchain, "ts"),
  files: {
    ".gitignore": "node_modules\n",
    "package.json": formatManifest(),
    "jest.config.js": 'module.exports = { preset: "ts-jest" };\n',
    "tsconfig.json": formatTsconfig(),
    "types/test.d.ts": TEST_GLOBALS,
    "types/money.d.ts": "type Money = number;\n",
    "src/item.ts": "export interface Item { price: number }\n",
    "src/rate.ts": "export const enum Rate { Tax = 10 }\n",
    "src/tip/index.ts": "export function tip(): number { return 2; }\n",
    "src/id.ts": "export type Id = number;\n",
    "src/user.ts": 'import type { Id } from "./id";\nexport const user = (id: Id): number => id;\n',
    "src/cart.ts": joinLines(
      'import type { Item } from "./item";',
      'import { Rate } from "./rate";',
      'import { tip } from "./tip";',
      "const unused = 0;",
      "export const total = (item: Item): Money => item.price + Rate.Tax + tip();",
    ),
    "test/cart.test.ts": joinLines(
      'import { total } from "../src/cart";',
      'test("adds up", () => expect(total({ price: 100 } as any)).toBe(112));',
    ),
    "test/user.test.ts":
      'import { user } from "../src/user";\ntest("user", () => expect(user(1)).toBe(1));\n',
  },
  edits: TYPE_EDITS.slice(0, editCount),
});
