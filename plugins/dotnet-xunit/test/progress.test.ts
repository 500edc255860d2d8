import { expect, test } from "vitest";
import { parseTestEvent } from "../src/tests/progress.ts";

const TEAMCITY_FIELDS = "timestamp='2025-01-01T00:00:00.000+0000' flowId='1a'";

test.for([
  ["    A.B [STARTING]", { name: "A.B", isStart: true }],
  ["[xUnit.net 00:00:00.10]     A.B [FINISHED] Time: 0.1s", { name: "A.B", isStart: false }],
  [
    `##teamcity[testStarted ${TEAMCITY_FIELDS} name='A.B(x: |[|'|0x00e9|'|])']`,
    { name: "A.B(x: ['é'])", isStart: true },
  ],
  [`##teamcity[testFinished ${TEAMCITY_FIELDS} name='A.B' duration='5']`, { name: "A.B", isStart: false }],
  [`##teamcity[testSuiteStarted ${TEAMCITY_FIELDS} name='A']`, undefined],
])("parseTestEvent parses %s", ([line, expected]) => {
  expect(parseTestEvent(line)).toEqual(expected);
});
