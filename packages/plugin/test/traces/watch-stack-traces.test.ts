import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { watchStackTraces } from "../../src/traces/watch-stack-traces.ts";

test.for([
  ["/app/lib.js", true],
  ["/node_modules-cleaner/lib.js", true],
  ["/app/node_modules/lib/index.js", false],
  ["node:internal/lib", false],
])("reading a stack trace in %s reports the script: %s", ([filename, isReported]) => {
  const context = createContext();
  const errorConstructor = runInContext("Error.prepareStackTrace = (error) => String(error); Error", context);
  const reportedScripts = [];
  watchStackTraces(errorConstructor, (script) => reportedScripts.push(script));
  runInContext("new Error().stack", context, { filename });
  expect(reportedScripts.includes(filename)).toBe(isReported);
});
