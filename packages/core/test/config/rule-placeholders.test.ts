import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { JsonFile, parseConfig } from "../../src/index.ts";
import { buildRuleCommand, createPlaceholderVariables } from "../../src/config/rule-placeholders.ts";

const pieces = ["'", '"', "`echo x`", "$(echo x)", "$HOME", "\\", " ", "\n", "*", ";", "&", "#", "é", "$&"];
const specialValues = fc
  .array(fc.constantFrom(...pieces, "{{tool}}", "{{file}}", "-n"), { maxLength: 6 })
  .map((parts) => `${parts.join("")}.`);

/** Each entry is an argument in a command line, and a function that returns its expected expansion. */
const ARGUMENT_CASES = [
  ["{{file}}", (file) => file],
  ["'{{file}}'", (file) => file],
  ['"{{file}}"', (file) => file],
  ["a{{file}}{{tool}}b", (file, tool) => `a${file}${tool}b`],
  [`"it's {{tool}}"`, (_, tool) => `it's ${tool}`],
  [`'say "{{file}}" $( \\'`, (file) => `say "${file}" $( \\`],
  [`\\'{{file}}\\"`, (file) => `'${file}"`],
  [`"\\"{{file}} #"`, (file) => `"${file} #`],
  [`"$(printf %s '{{file}}' {{tool}} "{{file}}")"`, (file, tool) => file + tool + file],
  ['"`printf %s {{file}}`"', (file) => file],
  ['"${{tool}}"', (_, tool) => `$${tool}`],
  ["$((1 << (1)))'{{file}}'", (file) => `2${file}`],
  ["'{{.State}}'", () => "{{.State}}"],
];

test.each(["sh", "bash"])(
  "%s receives any value as one literal argument, however the placeholder is quoted",
  (shell) => {
    const argumentCases = fc.array(fc.constantFrom(...ARGUMENT_CASES), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(specialValues, specialValues, argumentCases, (file, tool, selectedCases) => {
        const line = `# don't\nprintf '%s\\0' ${selectedCases.map(([arg]) => arg).join(" ")}`;
        const env = { PATH: process.env.PATH, ...createPlaceholderVariables({ file, tool }) };
        const printed = execFileSync(shell, buildRuleCommand(line, { file, tool }).slice(1), {
          env,
          encoding: "utf8",
          stdio: ["ignore", "pipe", "inherit"],
        });
        expect(printed.split("\0").slice(0, -1)).toEqual(selectedCases.map(([, value]) => value(file, tool)));
        expect(buildRuleCommand(["x", "{{file}}:{{tool}}"], { file, tool })).toEqual([
          "x",
          `${file}:${tool}`,
        ]);
      }),
      { seed, numRuns: 60 },
    );
  },
);

test.each([
  ['"on": "Edit"', "on: Invalid option"],
  ['"matcher": "Edit("', "matcher: Invalid regular expression"],
  ['"run": []', "run: the command is empty"],
  ['"run": " "', "run: the command is empty"],
  ['"run": 7', "run: expected a command"],
  ['"run": ["cat", "{{path}}"]', "run: unknown placeholder {{path}}"],
  ['"run": "cat {{ file }}"', "run: unknown placeholder {{ file }}"],
  ['"run": "echo $(( {{tool}} ))"', "run: {{tool}} cannot be used in arithmetic"],
  ['"run": "cat <<END\\n{{file}}\\nEND"', "run: {{file}} cannot be used in"],
  ['"files": ["*.md"]', "files: Stop has no tool"],
  ['"output": "a/../../x.pdf"', "output: expected a fixed path inside"],
  ['"timeout": 0', "timeout: Too small"],
  ['"matchers": ""', "matchers: unknown key"],
])("the error for %s names the key and the line", (entry, message) => {
  const rest = ['"on": "Stop"', '"run": "true"'].filter((other) => other.slice(0, 4) !== entry.slice(0, 4));
  const text = `{ "rules": [{ ${rest.join(", ")},\n${entry} }] }`;
  expect(() => parseConfig(new JsonFile("afteredit.json", text))).toThrow(
    `afteredit.json:2: rules[0].${message}`,
  );
});
