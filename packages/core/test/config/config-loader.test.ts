import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { REPO_ROOT } from "../../../../test/support/repo.ts";
import { seed } from "../../../../test/support/seed.ts";
import { JsonFile, createJsonSchema, parseConfig, ConfigLoader, UserError } from "../../src/index.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

const parseConfigText = (text) => parseConfig(new JsonFile("afteredit.json", text));

test.each(["", "{}", "// nothing yet\n"])("%j parses to the defaults", (text) => {
  expect(parseConfigText(text)).toMatchObject({
    budget: 10,
    timeout: 120,
    baseline: 3,
    rules: [],
    ignore: [],
    map: [],
    onlyIf: {},
  });
});

test("a byte order mark, CRLF, comments and trailing commas do not change the parsed config", () => {
  expect(
    parseConfigText('\uFEFF{\r\n  // short\r\n  "budget": 3, /* s */\r\n  "ignore": ["é/**",],\r\n}\r\n'),
  ).toEqual(parseConfigText('{"budget":3,"ignore":["é/**"]}'));
});

test("a UTF-16 config, as Windows PowerShell saves it, is accepted", () => {
  const worktreeRoot = createTemporaryDirectory({
    "afteredit.json": Buffer.from('\uFEFF{"ignore": ["税/**"]}', "utf16le"),
  });
  expect(new ConfigLoader(worktreeRoot).load().ignore).toEqual(["税/**"]);
  expect(() => JsonFile.read(join(worktreeRoot, "afteredit.json"), "a host's file")).toThrow(
    "Save it as UTF-8",
  );
});

test.each([
  ['{\n\n  "budget": "ten"\n}', "afteredit.json:3: budget: expected number, received string."],
  ['\uFEFF{\r\n"budgte": 1}', "afteredit.json:2: budgte: unknown key. The keys are plugins, budget,"],
  ['{"map": [\n{"files": ["a"],\n"targets": ["b"]}]}', "afteredit.json:2: map[0].check: expected string"],
  ['{"plugins": [\n"jest",\n7]}', "afteredit.json:3: plugins[1]: expected string"],
  ['{\n"timeout": 0}', "afteredit.json:2: timeout: Too small"],
  ['{"ignore": [], "ignore": []}', "afteredit.json:1: ignore: given twice."],
  ['{"guard": {"deny": ["a"],\n"deny": []}}', "afteredit.json:2: guard.deny: given twice."],
  ['{\n"budget": 1\n"timeout": 2}', "afteredit.json:3: not valid JSON (comma expected)."],
  ["[]", "afteredit.json:1: expected object, received array."],
  ["null", "afteredit.json:1: expected object, received null."],
  ["[".repeat(100_000), "nested too deeply"],
])("the error for invalid config %# names the key and the line", (text, message) => {
  expect(() => parseConfigText(text)).toThrow(message);
});

test("any text yields a config, or an error with a line number", () => {
  const configObjects = fc.dictionary(
    fc.constantFrom("plugins", "budget", "map", "onlyIf", "x"),
    fc.jsonValue({ maxDepth: 3 }),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.json(),
        configObjects.map((value) => JSON.stringify(value, null, 1)),
      ),
      (text) => {
        let config;
        try {
          config = parseConfigText(text);
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
          return void expect(error.message).toMatch(/^afteredit\.json:\d+: /);
        }
        expect(config.timeout).toBeGreaterThan(0);
      },
    ),
    { seed, numRuns: 500 },
  );
});

test("schema.json matches the validation schema (`vitest run -u` rewrites it)", async () => {
  await expect(`${JSON.stringify(createJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    join(REPO_ROOT, "schema.json"),
  );
});

test.each([
  ["another section is invalid", '{"budget": "x", "commit": {"push": true}}', { onStop: false, push: true }],
  ["the section is missing", "{}", { onStop: false, push: false }],
  ["the section is invalid", '{"commit": {"push": 1}}', undefined],
  ["the syntax is invalid", '{"commit": {"push": true}', undefined],
])("loadSection when %s", (_, text, expected) => {
  const worktreeRoot = createTemporaryDirectory({ "afteredit.json": text });
  expect(new ConfigLoader(worktreeRoot).loadSection("commit")).toEqual(expected);
});
