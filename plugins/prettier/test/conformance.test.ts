import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { linkToolchain, getPluginPath } from "../../../test/support/repo.ts";

const createSample = (toolchain) => ({
  plugin: getPluginPath("prettier"),
  install: (scratch) => linkToolchain(scratch.root, toolchain, ["prettier"]),
  entry: "src/cart.ts",
  files: {
    ".gitignore": "node_modules\n",
    ".prettierignore": "src/ignored/\nsrc/aligned.js\n",
    "package.json": '{\n  "devDependencies": {\n    "prettier": "*"\n  }\n}\n',
    "src/cart.ts": "export const total = 1;\n",
    "src/price.ts": "export const price = 1;\n",
    "src/aligned.js": "export const a   = 1;\n",
    "src/gone.css": "a {\n  color: red;\n}\n",
    "lib/prettier.config.cjs": 'module.exports = require("./style.cjs");\n',
    "lib/style.cjs": "module.exports = { singleQuote: false };\n",
    "lib/name.js": 'export const name = "x";\n',
    "tabs/.editorconfig": "[*]\nindent_style = space\n",
    "tabs/block.js": "if (a) {\n  b();\n}\n",
    "semi/line.js": "a();\n",
  },
  edits: [
    {
      name: "spacing",
      files: { "src/price.ts": "\t// a\nexport const price   = 1\n" },
      breaks: { file: "src/price.ts", line: 1 },
    },
    {
      name: "syntax error",
      files: { "src/new.ts": "const a = 1;\nconst = ;\n" },
      breaks: { file: "src/new.ts", line: 2 },
    },
    { name: "BOM and CRLF", files: { "src/windows.ts": "\uFEFFconst a = 1;\r\nconst b = 2;\r\n" } },
    { name: "delete a file", files: { "src/gone.css": null } },
    {
      name: "a file that the config imports",
      files: { "lib/style.cjs": "module.exports = { singleQuote: true };\n" },
      alsoCheck: ["lib/name.js"],
      breaks: { file: "lib/name.js", line: 1 },
    },
    {
      name: ".editorconfig",
      files: { "tabs/.editorconfig": "[*]\nindent_style = tab\n" },
      alsoCheck: ["tabs/block.js"],
      breaks: { file: "tabs/block.js", line: 2 },
    },
    {
      name: "a new nested config",
      files: { "semi/.prettierrc": '{ "semi": false }\n' },
      alsoCheck: ["semi/line.js"],
      breaks: { file: "semi/line.js", line: 1 },
    },
    {
      name: "no longer ignored",
      files: { ".prettierignore": "src/ignored/\n" },
      alsoCheck: ["src/aligned.js"],
      breaks: { file: "src/aligned.js", line: 1 },
    },
  ],
  oddPath: (name) => ({
    files: { [`${name}/${name}.ts`]: "let a  = 1\n" },
    breaks: { file: `${name}/${name}.ts`, line: 1 },
  }),
  unchecked: { "src/ignored/table.ts": "let a   = 1\n" },
  crash: { "prettier.config.cjs": 'throw new Error("broken config");\n' },
});

defineConformanceTests("prettier 3", createSample("current"));
defineConformanceTests("prettier 2", createSample("previous"), { toolchain: "previous" });
