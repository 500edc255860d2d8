import { expect, test } from "vitest";
import { isStatSignatureReliable, mayBeWrittenSince } from "../../src/index.ts";

test.for([
  [5000, 7000, false],
  [5000, 7001, true],
  [9000, 5000, false],
])("a signature with ctime %d that is read at %d is reliable: %s", ([ctimeMs, readAtMs, expected]) => {
  expect(isStatSignatureReliable(ctimeMs, readAtMs)).toBe(expected);
});

test.for([
  [5001, 5011, true],
  [5001, 5012, false],
  [5000, 7000, true],
  [5000, 7001, false],
])("the timestamp %d may be from a write since %d: %s", ([timestampMs, timeMs, expected]) => {
  expect(mayBeWrittenSince(timestampMs, timeMs)).toBe(expected);
});
