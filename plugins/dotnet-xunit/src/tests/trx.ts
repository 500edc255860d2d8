import { existsSync } from "node:fs";
import { type Finding, isInside, withoutTempNames } from "@afteredit/plugin";
import type { XmlElement } from "@rgrove/parse-xml";
import { listDescendants, parseElements } from "../xml.ts";

export interface TestResult {
  className: string;
  name: string;
  /** Undefined if the test passed. */
  failure?: Finding;
}

export interface TestReport {
  /** The tests that passed or failed. */
  results: TestResult[];
  skipped: TestResult[];
  /** Errors of the run itself, from `RunInfo` elements. */
  errors: string[];
}

export function readTrx(xml: string, worktreeRoot: string): TestReport {
  // Some TRX writers copy test output that contains characters that XML forbids.
  const elements = parseElements(
    // eslint-disable-next-line no-control-regex
    xml.replace(/&#x(?:1?[0-9a-f]|fff[ef]);|[\0-\b\v\f\x0e-\x1f]/gi, replaceInvalidCharacter),
  );
  const findElements = (name: string): XmlElement[] => elements.filter((element) => element.name === name);
  const classNamesById = new Map(
    findElements("UnitTest").map((test) => [
      test.attributes.id,
      findDescendant(test, "TestMethod")?.attributes.className,
    ]),
  );
  const results: TestResult[] = [];
  const skipped: TestResult[] = [];
  for (const result of findElements("UnitTestResult")) {
    const { testId, testName = "", outcome = "" } = result.attributes;
    const test = { className: classNamesById.get(testId) ?? "", name: testName };
    if (/^(NotExecuted|NotRunnable|Inconclusive|Pending)$/.test(outcome)) skipped.push(test);
    else
      results.push(outcome === "Passed" ? test : { ...test, failure: createFinding(result, worktreeRoot) });
  }
  const errors = findElements("RunInfo").filter(({ attributes }) => attributes.outcome === "Error");
  return {
    results,
    skipped,
    errors: errors.map(({ text }) => text.trim()).filter((text) => !text.endsWith("[FAIL]")),
  };
}

function createFinding(result: XmlElement, worktreeRoot: string): Finding {
  const stack = findDescendant(result, "StackTrace")?.text ?? "";
  const frames = [...stack.matchAll(/\) in (.+):line (\d+)/g)].map(([, file = "", line]) => ({
    // A deterministic build writes /_/ for the repository root.
    file: file.replace(/^\/_\//, () => `${worktreeRoot}/`),
    line: Number(line),
  }));
  const message =
    findDescendant(result, "Message")?.text.trim() ??
    `The test outcome is ${result.attributes.outcome ?? "unknown"}.`;
  return {
    severity: "error",
    test: result.attributes.testName,
    // `Assert.All` and similar assertions include the stack trace of each inner failure.
    message: withoutTempNames(
      message.replace(/(?<=\.[a-z]+)(?::line (\d+)|\((\d+),\d+\)(?=: at ))/g, ":$1$2"),
      worktreeRoot,
    ),
    ...frames.find(({ file }) => isInside(worktreeRoot, file) && existsSync(file)),
  };
}

function findDescendant(parent: XmlElement, name: string): XmlElement | undefined {
  return listDescendants(parent).find((element) => element.name === name);
}

function replaceInvalidCharacter(character: string): string {
  return /^&#x[9ad];$/i.test(character) ? character : "\uFFFD";
}
