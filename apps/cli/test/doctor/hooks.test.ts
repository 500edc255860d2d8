import { HOST_DIAGNOSES, listConfiguredHooks } from "@afteredit/hosts/diagnoses";
import { HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { findConflictingFormatter } from "../../src/doctor/conflicting-formatters.ts";

test("every host that init supports has a diagnosis", () => {
  expect(Object.keys(HOST_DIAGNOSES).sort()).toEqual(Object.keys(HOOK_INSTALLERS).sort());
});

test("each hook found in arbitrary settings is located at its reported path", () => {
  const hook = fc.oneof(
    fc.jsonValue(),
    fc.record({ command: fc.string(), args: fc.jsonValue({ maxDepth: 0 }) }),
  );
  const entry = fc.oneof(hook, fc.record({ hooks: fc.array(hook) }));
  const events = fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), fc.array(entry)));
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.record({ hooks: events })), (settings) => {
      for (const { path, command } of listConfiguredHooks(settings))
        expect(path.reduce((value, part) => value[part], settings).command).toBe(command);
    }),
    { seed },
  );
});

const formatChecks = ["ts", "py", "go", "cs"].map((id) => ({ id, owns: (file) => file.endsWith(`.${id}`) }));

test.each([
  ["jq -r .tool_input.file_path | xargs npx prettier --write", "ts"],
  ['subprocess.run(["npx", "prettier", "--write", path])', "ts"],
  ['eslint --fix "$FILE"', "ts"],
  ["pnpm run -s format", "ts"],
  ['black -q "$f"', "py"],
  ["jq -r .tool_input.file_path | xargs black", "py"],
  ["uv run ruff format .", "py"],
  ["gofmt -s -w .", "go"],
  ["dotnet format", "cs"],
  ["prettier --check . && tsc -w", undefined],
  ["eslint --fix-dry-run .", undefined],
  ["npm run format:check", undefined],
  ["black --check . ; ruff format --diff; ruff check", undefined],
  ["grep -f blacklist.txt", undefined],
  ["rustfmt src/main.rs", undefined],
])("%s conflicts with format check %s", (text, check) => {
  expect(findConflictingFormatter({ event: "PostToolUse", text }, formatChecks)?.checkId).toBe(check);
});

test("a formatter does not conflict if it runs at stop or on files that afteredit does not format", () => {
  expect(findConflictingFormatter({ event: "Stop", text: "black ." }, formatChecks)).toBeUndefined();
  expect(
    findConflictingFormatter({ event: "AfterTool", text: "black ." }, formatChecks.slice(0, 1)),
  ).toBeUndefined();
});
