// Tests the parts of `npm run bench:recall` that determine its figures.
import { lstatSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { ProjectCopy } from "../bench/real/project-copy.ts";
import { KINDS, getFileRole, generateMutations } from "../bench/recall/mutations.ts";
import { LANGUAGES } from "../bench/recall/languages.ts";
import { runFullSuites } from "../bench/recall/measure.ts";
import {
  classifyOutcome,
  getPeerVerdict,
  computeTestShare,
  countOutcomes,
} from "../bench/recall/outcomes.ts";
import { createScratchProject } from "../support/project.ts";
import { readSample } from "../support/samples.ts";
import { seed } from "../support/seed.ts";

const files = {
  "src/cart.ts": '\uFEFF// 1 + 2\r\nexport const total = (a) => a * 3 + tax("7 - 8");\r\n',
  "src/cart.test.ts": "expect(total(1) === 4);",
  "test/helper.ts": "export function make() { return true; }",
  "test/fixtures/prices.csv": "tea,12\n\xff\x00",
  "README.md": "1 + 1",
  "docs/example.ts": "export const n = 1 + 1;",
};

test("mutations are distinct, reproducible and of every kind, and each changes its file", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: KINDS.length, max: 12 }), (start, count) => {
    const mutations = generateMutations(files, LANGUAGES.js, start, count);
    expect(new Set(mutations.map(({ file, text }) => JSON.stringify([file, text]))).size).toBe(count);
    expect(new Set(mutations.map(({ kind }) => kind))).toEqual(new Set(KINDS));
    expect(generateMutations(files, LANGUAGES.js, start, count + 1).slice(0, count)).toEqual(mutations);
    for (const { kind, file, text } of mutations) {
      expect(file).not.toMatch(/README|docs/);
      expect(text).not.toBe(files[file]);
      if (kind === "operator") expect(text).toMatch(/^\uFEFF\/\/ 1 \+ 2\r\n.*"7 - 8"\);\r\n$/);
    }
  });
  fc.assert(property, { seed, numRuns: 25 });
});

test("any text in any language can be mutated, and generation ends when no mutation is left", () => {
  const names = { js: "a.js", python: "a.py", go: "a.go", csharp: "A.cs" };
  const pieces = fc.constantFrom(
    " + ",
    " == ",
    "1",
    '"',
    "'",
    "`",
    "/*",
    "#",
    "\n",
    "def A",
    "func A",
    "public ",
  );
  const property = fc.property(fc.constantFrom(...Object.keys(names)), fc.array(pieces), (name, parts) => {
    const mutations = generateMutations({ [names[name]]: parts.join("") }, LANGUAGES[name], 1, 1000);
    expect(mutations.filter(({ text }) => text === null)).toHaveLength(1);
    expect(mutations.map(({ text }) => text)).not.toContain(parts.join(""));
  });
  fc.assert(property, { seed, numRuns: 25 });
  const roles = Object.keys(readSample("parcels")).map((file) => getFileRole(file, LANGUAGES.go));
  expect(roles).toEqual(expect.arrayContaining(["source", "test", "data"]));
});

test("only a failed verdict counts as caught, and no reply counts as missed", () => {
  const verdicts = ["failed", "unverified", "nothing-new", "passed", "silent"];
  const classifyAll = (full) => verdicts.map((verdict) => classifyOutcome(full, verdict));
  const [failing, passing, hung] = [{ failed: true }, { failed: false }, { failed: true, hung: true }].map(
    classifyAll,
  );
  expect(failing).toEqual(["caught", "unverified", "missed", "missed", "missed"]);
  expect(passing).toEqual(["false alarm", "harmless", "harmless", "harmless", "harmless"]);
  expect(hung).toEqual(["hung", "hung", "missed", "missed", "missed"]);
  const results = [...failing, ...passing].map((outcome, index) => ({
    outcome,
    share: index % 2,
    alarmAfterRevert: index === 0,
  }));
  expect(countOutcomes(results)).toEqual({
    mutations: 10,
    failing: 5,
    excluded: 0,
    caught: 1,
    missed: 3,
    unverified: 1,
    falseAlarms: 2,
    share: 0.5,
  });
});

test("a peer detects the failures in the units that it selects", () => {
  const units = { a: { tests: 1, failed: true }, b: { tests: 3, failed: false } };
  expect(getPeerVerdict(["a"], { failed: true, units })).toBe("failed");
  expect(getPeerVerdict(["b"], { failed: true, units }, true)).toBe("passed");
  expect(getPeerVerdict(["b"], { failed: true, units: {} })).toBe("failed");
  expect(getPeerVerdict([], { failed: true, units: {} })).toBe("passed");
  expect(computeTestShare(["b", "b", "gone"], units)).toBe(0.75);
});

test("no mutation modifies the original project, even through a symlink", async () => {
  const original = await createScratchProject(files, { toolchain: null });
  symlinkSync(original.path("src/cart.ts"), original.path("src/link.ts"));
  const copy = await new ProjectCopy(original.root, {}).initRepository();
  onTestFinished(() => copy.remove());
  expect(lstatSync(copy.path("src/link.ts")).isSymbolicLink()).toBe(true);
  for (const file of Object.keys(copy.files)) copy.writeContent(file, "broken");
  expect(await original.git("status", "--porcelain")).toBe("?? src/link.ts");
});

test.each([
  ["fails without a mutation", true, /fails without a mutation/],
  ["no mutation can break", false, /No mutation made/],
])("a suite that %s gives no figures", async (name, failed, message) => {
  const { root } = await createScratchProject(files, { toolchain: null, git: false });
  const tool = { name, language: LANGUAGES.js, run: () => ({ failed, units: { a: { tests: 1 } } }) };
  await expect(
    runFullSuites({ name: "shop", directory: root }, tool, { seed: 1, count: 1, limit: 60 }),
  ).rejects.toThrow(message);
});
