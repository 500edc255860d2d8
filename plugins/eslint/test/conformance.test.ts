import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { linkToolchain, getPluginPath } from "../../../test/support/repo.ts";
import {
  ASYNC_SOURCE,
  formatCaller,
  MANIFEST,
  SYNC_SOURCE,
  TOOLCHAINS,
  formatTsconfig,
  formatTypedConfig,
} from "./fixtures.ts";

const formatBanRule = (name) => `export default {
  create: (context) => ({ "Identifier[name=${name}]": (node) => context.report({ node, message: "Banned." }) }),
};
`;
const LOCAL_RULE =
  '{ files: ["src/**/*.ts"], plugins: { local: { rules: { ban } } }, rules: { "local/ban": 2 } }';

const createSample = (toolchain) => ({
  plugin: getPluginPath("eslint"),
  install: (scratch) => linkToolchain(scratch.root, toolchain, ["eslint", "typescript", "typescript-eslint"]),
  entry: "src/run.ts",
  files: {
    ".gitignore": "node_modules\n",
    "package.json": MANIFEST,
    "tsconfig.json": formatTsconfig(),
    "eslint.config.mjs": `import ban from "./rules/ban.mjs";\n${formatTypedConfig({ projectService: true }, LOCAL_RULE)}`,
    "rules/ban.mjs": formatBanRule("nothing"),
    "src/store.ts": SYNC_SOURCE,
    "src/barrel.ts": 'export * from "./store";\n',
    "src/run.ts": formatCaller("./barrel"),
    "src/log/index.ts": SYNC_SOURCE,
    "src/audit.ts": formatCaller("./log"),
  },
  edits: [
    {
      name: "a function becomes async",
      files: { "src/store.ts": ASYNC_SOURCE },
      breaks: { file: "src/run.ts", line: 2 },
    },
    {
      name: "a new file shadows a directory",
      files: { "src/log.ts": ASYNC_SOURCE },
      breaks: { file: "src/audit.ts", line: 2 },
    },
    {
      name: "a local rule",
      files: { "rules/ban.mjs": formatBanRule("save") },
      alsoCheck: ["src/run.ts"],
      breaks: { file: "src/run.ts", line: 1 },
    },
  ],
  oddPath: (name) => ({
    files: { [`src/${name}/${name}.ts`]: "Promise.resolve();\n" },
    breaks: { file: `src/${name}/${name}.ts`, line: 1 },
  }),
  unchecked: { "src/generated/table.ts": "Promise.resolve();\n" },
  crash: { "eslint.config.mjs": 'throw new Error("broken config");\n' },
});

for (const [major, toolchain] of TOOLCHAINS)
  defineConformanceTests(`eslint ${major}`, createSample(toolchain), { toolchain });
