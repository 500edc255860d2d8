import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { checkFiles, createStep, createValidator } from "../../../test/support/step-runner.ts";

const PATHS = ["index.js", "src/a.js", "src/b.jsx", "src/c.ts", "src/generated/d.js", "scripts/e.mjs"];
const SOURCE = "// eslint-disable-next-line no-alert\ndebugger;\nif (known == other) {}\n";
const RULES = '{ "no-debugger": "error", "eqeqeq": "warn" }';
const FLAT_CONFIGS = {
  "eslint.config.mjs": `export default [{ rules: ${RULES} }];`,
  "config/strict.mjs": 'export default [{ rules: { "no-empty": "error", "no-undef": "warn" } }];',
};
const LEGACY_CONFIGS = {
  ".eslintrc.json": `{ "root": true, "rules": ${RULES}, "overrides": [{ "files": "*.ts", "rules": { "no-empty": 2 } }] }`,
  "ignore-list": "generated\n",
};

/** The findings of ESLint's command line, as `file:column rule severity`. */
async function runEslint(scratch, { args, directory }) {
  const command = ["node", scratch.path("node_modules/eslint/bin/eslint.js"), "--format=json"];
  const { stdout, stderr } = await scratch.run([...command, ...args.filter((arg) => arg !== "--fix")], {
    cwd: directory,
  });
  expect(stdout, stderr).toMatch(/^\[/);
  const failsOnWarnings = args.includes("--max-warnings");
  return JSON.parse(stdout).flatMap(({ filePath, messages }) =>
    messages.map(
      ({ column, ruleId, severity }) =>
        `${filePath}:${column} ${ruleId} ${severity === 2 || failsOnWarnings ? "error" : "warning"}`,
    ),
  );
}

test.each([
  ["current", ["eslint src --ext .jsx,ts --ignore-pattern **/generated --max-warnings 0 --fix"]],
  [
    "current",
    [
      "eslint **/*.{js,mjs} -c config/strict.mjs --global known --rule eqeqeq:[2,always] --report-unused-disable-directives",
    ],
  ],
  ["current", ["eslint --quiet src", "eslint --no-inline-config src/a.js scripts"]],
  ["previous", ["eslint . --ignore-path ignore-list --report-unused-disable-directives"]],
  ["previous", ["eslint src --ext .jsx --rule no-undef:2 --env node"]],
])(
  "on the %s major, reports the same findings as %j and skips the other files",
  async (toolchain, commands) => {
    const isLegacy = toolchain === "previous";
    const sources = Object.fromEntries(PATHS.map((path) => [path, SOURCE]));
    const scratch = await createScratchProject(
      { ...sources, ...(isLegacy ? LEGACY_CONFIGS : FLAT_CONFIGS) },
      { toolchain, git: false },
    );
    if (isLegacy) scratch.env.ESLINT_USE_FLAT_CONFIG = "false";
    const steps = commands.map((command) => createStep(scratch, command));
    const expected = new Set((await Promise.all(steps.map((step) => runEslint(scratch, step)))).flat());
    const { findings, skipped } = await checkFiles(scratch, "eslint", steps, PATHS);
    expect(
      findings
        .map(({ file, column, rule = null, severity }) => `${file}:${column} ${rule} ${severity}`)
        .sort(),
    ).toEqual([...expected].sort());
    expect(skipped).toEqual(
      PATHS.filter((path) => !findings.some(({ file }) => file === scratch.path(path))),
    );
    expect(findings).not.toEqual([]);
    expect(PATHS.map((path) => scratch.read(path))).toEqual(Object.values(sources));
  },
);

test("validation names an argument that cannot be reproduced", async () => {
  const validate = await createValidator({ root: "/project" }, "eslint");
  expect(validate("eslint", "eslint . --cache -f stylish --max-warnings -1")).not.toThrow();
  expect(validate("eslint . --max-warnings 20")).toThrow("--max-warnings 20");
  expect(validate("eslint . --suppress-all")).toThrow("--suppress-all");
});
