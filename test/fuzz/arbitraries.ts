// Arbitraries that corrupt input as crashes, full disks, concurrent writers and incomplete edits do.
import fc from "fast-check";
import { seed } from "../support/seed.ts";

const SPECIAL_TOKENS = [
  ..."\0\r\n\t \"'`\\/{}[]()<>%#$&*:;,=-.0\uFEFF\u2028\uD800é😀",
  "\r\n",
  "\x1b[31m",
  "99999999999",
];

const CORRUPTIONS = {
  truncateEnd: (text, from) => text.slice(0, from),
  truncateStart: (text, from) => text.slice(from),
  drop: (text, from, to) => text.slice(0, from) + text.slice(to),
  duplicate: (text, from, to) => text.slice(0, to) + text.slice(from),
  move: (text, from, to) => text.slice(from, to) + text.slice(0, from) + text.slice(to),
  insert: (text, from, _, noise) => text.slice(0, from) + noise + text.slice(from),
  overwrite: (text, from, to, noise) => text.slice(0, from) + noise + text.slice(to),
};

const arbitraryIndex = fc.noBias(fc.nat());
const arbitraryCorruption = fc.tuple(
  fc.constantFrom(...Object.keys(CORRUPTIONS)),
  arbitraryIndex,
  fc.oneof(fc.nat(8), fc.nat(400)),
  fc.string({ unit: fc.constantFrom(...SPECIAL_TOKENS), minLength: 1, maxLength: 3 }),
);

/** Generates one of `samples` with 1 to 6 corruptions. */
export function generateCorruptText(samples) {
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(arbitraryCorruption, { minLength: 1, maxLength: 6 }))
    .map(([sample, corruptions]) =>
      corruptions.reduce((text, [kind, index, length, noise]) => {
        const from = index % (text.length + 1);
        return CORRUPTIONS[kind](text, from, from + length, noise);
      }, sample),
    );
}

/** Generates corrupt `samples`, their tokens in random order, and arbitrary text. */
export function generateAnyText(samples) {
  const tokens = [...new Set(samples.flatMap((sample) => sample.match(/\w+|\s+|[^]/g)))];
  return fc.oneof(
    { arbitrary: generateCorruptText(samples), weight: 6 },
    {
      arbitrary: fc.string({ unit: fc.constantFrom(...tokens, ...SPECIAL_TOKENS), maxLength: 80 }),
      weight: 2,
    },
    { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
  );
}

const listJsonPaths = (value) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...listJsonPaths(inner).map((path) => [key, ...path]),
  ]);

/** Generates one of the JSON `values` with one field, at any depth, replaced by an arbitrary value. */
export function generateCorruptJson(values) {
  const edgeCaseValue = fc.constantFrom(null, "", "\0", 0, [], [null], {}, { toString: null }, [
    { toString: null },
  ]);
  const arbitraryValue = fc.oneof(edgeCaseValue, fc.jsonValue({ maxDepth: 2 }));
  return fc
    .tuple(fc.constantFrom(...values), arbitraryIndex, arbitraryValue)
    .map(([value, index, replacement]) => {
      const copy = structuredClone(value);
      const paths = listJsonPaths(copy);
      const path = paths[index % paths.length];
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = replacement;
      return copy;
    });
}

export function assertProperty(arbitrary, check, runCountFactor = 1) {
  const numRuns = Math.ceil(Number(process.env.RUNS ?? 300) * runCountFactor);
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed, numRuns },
  );
}
