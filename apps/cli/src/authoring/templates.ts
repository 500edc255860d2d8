// Templates for `plugin new`: a working plugin that runs `node --check`, which the author adapts to another tool.

/** File contents, keyed by the path relative to the plugin directory. */
type FileContents = Record<string, string>;

const renderPluginDefinition = (name: string): string => `definePlugin({
  name: "${name}",
  checks: [
    linter({
      id: "${name}",
      files: ["**/*.cjs"],
      command: ["node", "--check", "{{file}}"],
      parse: ({ stderr }) => {
        const [, line, message] = /^.*:(\\d+)\\n[^]*?^(SyntaxError: .*)/m.exec(stderr) ?? [];
        return message === undefined ? [] : [{ severity: "error", line: Number(line), message }];
      },
    }),
  ],
})`;

const SAMPLE = `// The project and the edits that the conformance suite uses to test the plugin with the real tool.
export default {
  files: { "ok.cjs": "exports.ok = true;\\n" },
  entry: "ok.cjs",
  edits: [
    { name: "a harmless edit", files: { "ok.cjs": "exports.ok = 1;\\n" } },
    { name: "a syntax error", files: { "bad.cjs": "\\nconst = 1;\\n" }, breaks: { file: "bad.cjs", line: 2 } },
  ],
  crash: "node",
};
`;

function renderManifest(fields: object): string {
  return `${JSON.stringify(fields, null, 2)}\n`;
}

/** Returns a plain JavaScript package that needs no install or build step. */
export function renderStandalonePlugin(name: string): FileContents {
  return {
    "package.json": renderManifest({
      name: `afteredit-plugin-${name}`,
      version: "0.1.0",
      type: "module",
      exports: "./index.mjs",
      files: ["index.mjs"],
      scripts: { test: "afteredit plugin test" },
    }),
    "index.mjs": `export default ({ definePlugin, linter }) =>\n${renderPluginDefinition(name).replace(/^/gm, "  ")};\n`,
    "sample.mjs": SAMPLE,
  };
}

/** Returns a package for afteredit's own workspace. */
export function renderOfficialPlugin(name: string): FileContents {
  return {
    "package.json": renderManifest({
      name: `@afteredit/plugin-${name}`,
      version: "0.1.0",
      description: `Checks edited files with ${name}`,
      license: "MIT",
      type: "module",
      exports: "./dist/index.mjs",
      files: ["dist"],
      scripts: { build: "tsdown", test: `npm --prefix ../.. test -- plugins/${name}/` },
      devDependencies: { "@afteredit/plugin": "workspace:*" },
    }),
    "README.md": `# ${name}\n\nChecks the syntax of edited \`.cjs\` files with \`node --check\`.\n`,
    "tsdown.config.mjs":
      'import { createBundleConfig } from "../../scripts/bundle.mjs";\n\nexport default createBundleConfig("src/index.ts");\n',
    "src/index.ts": `import { definePlugin, linter } from "@afteredit/plugin";\n\nexport default ${renderPluginDefinition(name)};\n`,
    "test/sample.mjs": SAMPLE,
    "test/conformance.test.ts": `import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import sample from "./sample.mjs";

defineConformanceTests("${name}", { ...sample, plugin: getPluginPath("${name}") });
`,
  };
}
