import fc from "fast-check";
import { expect, test } from "vitest";
import { readTrx } from "../../plugins/dotnet-xunit/src/tests/trx.ts";
import { parseTestEvents } from "../../plugins/go/src/test/events.ts";
import { createTestOutcome } from "../../plugins/go/src/test/test-outcome.ts";
import { generateAnyText, generateCorruptText, assertProperty } from "./arbitraries.ts";
import { goJob, PARSERS, readToolOutput, parseOrReject } from "./parsers.ts";

/** Returns every `line` and `column` value in `value`, at any depth. */
const collectPositions = (value) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) =>
    /^(line|column)$/.test(key) && typeof inner === "number" ? [inner] : collectPositions(inner),
  );

test.for(Object.keys(PARSERS))(
  "%s: any text is parsed or rejected, and lines and columns are not negative",
  async (name) => {
    const parser = PARSERS[name];
    for (const sample of parser.samples) parser.parse(sample);
    await assertProperty(generateAnyText(parser.samples), (text) => {
      expect(collectPositions(parseOrReject(parser, text)).filter((position) => !(position >= 0))).toEqual(
        [],
      );
    });
  },
);

test("a go vet report that is truncated at either end does not pass", () => {
  const report = readToolOutput("go-vet").trimEnd();
  for (let offset = 1; offset < report.length; offset++)
    for (const part of [report.slice(0, offset), report.slice(offset)])
      expect(parseOrReject(PARSERS["go vet"], part)?.size, part).not.toBe(0);
});

test("corrupt output never makes a failed Go package pass", async () => {
  await assertProperty(generateCorruptText([readToolOutput("go-test")]), (text) => {
    // A package with no result counts as crashed.
    const run = parseTestEvents(text).packages.get("example.com/parcels/rates");
    if (run?.result) expect(createTestOutcome(goJob, run, "/p").findings).not.toEqual([]);
  });
});

test("a corrupt TRX report never turns a failed or missing result into a passed one", async () => {
  const getPassedResults = (report) => report?.results.filter(({ failure }) => !failure) ?? [];
  const { length } = getPassedResults(readTrx(readToolOutput("trx"), "/p"));
  expect(length).toBe(3);
  await assertProperty(generateCorruptText([readToolOutput("trx")]), (text) => {
    const passed = getPassedResults(parseOrReject(PARSERS.TRX, text));
    expect(passed.length).toBeLessThanOrEqual(text.split('"Passed"').length - 1);
  });
  await assertProperty(fc.nat(readToolOutput("trx").trimEnd().length - 1), (offset) => {
    expect(parseOrReject(PARSERS.TRX, readToolOutput("trx").slice(0, offset))).toBeUndefined();
  });
});

test("a failed task and a jest suite that did not load always have an error", async () => {
  await assertProperty(generateCorruptText(PARSERS["turbo task"].samples), (text) => {
    expect(PARSERS["turbo task"].parse(text)[0].findings).not.toEqual([]);
    expect(PARSERS["jest load error"].parse(text)).not.toEqual([]);
  });
});
