import fc from "fast-check";

const SPECIAL_FRAGMENTS = [
  ...["::error::x", "::stop-commands::x", "##[error]", "###[x]", "##vso[x]", "%0A", "%", ",", ":", "::", "#"],
  ...["\n", "\r", "\r\n", "\0", "\u001B[31m", "\u0085", "\u2028", "\uD800", "\uFFFF", " ", "\t", "\\"],
  ...["]]>", "<a>", "&amp;", '"', "{0}", "[a](1)", "/", "é😀"],
];

export const specialText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...SPECIAL_FRAGMENTS), weight: 4 }, fc.string()), {
    maxLength: 6,
  })
  .map((fragments) => fragments.join(""));

const finding = fc.record(
  {
    severity: fc.constantFrom("error", "warning"),
    age: fc.constantFrom("new", "old", "unknown"),
    message: specialText,
    file: specialText,
    line: fc.nat(3),
    column: fc.nat(3),
    rule: specialText,
    test: specialText,
  },
  { requiredKeys: ["severity", "age", "message"] },
);

export const createCheckReport = (fields) => ({
  ...{ id: "lint", kind: "lint", root: ".", verdict: "passed", checked: 1, ms: 5, targets: [], findings: [] },
  ...fields,
});

const check = fc
  .record(
    {
      root: specialText,
      findings: fc.array(finding, { maxLength: 5 }),
      reason: fc.constant("crashed"),
      message: specialText,
      reproduce: specialText,
    },
    { requiredKeys: ["root", "findings"] },
  )
  .map(createCheckReport);

export const reports = fc.record({
  verdict: fc.constant("failed"),
  checks: fc.array(check, { maxLength: 3 }),
});
export const options = fc.record({ failOnOld: fc.boolean(), allowUnverified: fc.boolean() });

export const countFailures = ({ checks }, { failOnOld }) =>
  checks
    .flatMap(({ findings }) => findings)
    .filter(({ severity, age }) => severity === "error" && (failOnOld || age !== "old")).length;

export const countUnverified = ({ checks }) =>
  checks.length === 0 ? 1 : checks.filter(({ reason }) => reason).length;

/** Returns the lines of `output` that a CI runner would execute as commands. */
export const findCiCommands = (output) =>
  output.split(/\r\n|\r|\n/).filter((line) => /^[\s\u0085]*::|##(vso)?\[/.test(line));
