// All of the project's text parsers; reports.test.ts covers the JSON parsers. Only a parser with `expectedError`
// may throw, which makes its check unverified.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSynctex } from "../../apps/cli/src/ui/synctex.ts";
import { JsonFile } from "../../packages/core/src/config/json-file.ts";
import { parseConfig } from "../../packages/core/src/config/config-loader.ts";
import { recoverGuardLists } from "../../packages/core/src/guard/read-guard-lists.ts";
import { parseEnvSecrets } from "../../packages/core/src/guard/secrets.ts";
import { listCommandAccesses } from "../../packages/core/src/guard/shell/analyze-command.ts";
import { createShellScript } from "../../packages/core/src/config/rule-placeholders.ts";
import { UserError } from "../../packages/core/src/system/user-error.ts";
import { parsePatch, extractPatchCommand } from "../../packages/hosts/src/shared/patch.ts";
import { pathClues, withoutLineNumbers, withoutTempNames } from "../../packages/plugin/src/index.ts";
import { scanReferences } from "../../packages/plugin/src/node/scan-references.ts";
import { findStackLocation } from "../../packages/plugin/src/node/stack-trace.ts";
import { isInImport } from "../../packages/plugin/src/node/unused-imports.ts";
import { parseSyntaxError } from "../../plugins/black/src/syntax-error.ts";
import { parseBuildErrors as msbuildErrors } from "../../plugins/dotnet-xunit/src/build/diagnostics.ts";
import { describeProject, parseProject } from "../../plugins/dotnet-xunit/src/solution/project-file.ts";
import { scanCSharp } from "../../plugins/dotnet-xunit/src/source/scan-csharp.ts";
import { readTrx } from "../../plugins/dotnet-xunit/src/tests/trx.ts";
import { createUsageMatcher } from "../../plugins/eslint/src/usage-target.ts";
import { extractHeader } from "../../plugins/go/src/graph/source-index.ts";
import { parseLocalPaths } from "../../plugins/go/src/module-paths.ts";
import { parseLocatedErrors } from "../../plugins/go/src/parse-output.ts";
import { parseTestEvents } from "../../plugins/go/src/test/events.ts";
import { createTestOutcome as goOutcome } from "../../plugins/go/src/test/test-outcome.ts";
import { parseVetDiagnostics } from "../../plugins/go/src/vet/diagnostics.ts";
import { parseLoadErrors } from "../../plugins/jest/src/findings/load-errors.ts";
import { summarizeError } from "../../plugins/jest/src/findings/summary.ts";
import { parseLogErrors as texErrors, parseLogWarnings } from "../../plugins/pdflatex/src/log/parse-log.ts";
import { locateErrors } from "../../plugins/pdflatex/src/log/locate-findings.ts";
import { scanSource as scanTex, findUnclosedBrace } from "../../plugins/pdflatex/src/source/scan.ts";
import { parseBiberErrors } from "../../plugins/pdflatex/src/steps/biber.ts";
import { parseBibtexErrors } from "../../plugins/pdflatex/src/steps/bibtex.ts";
import { createFinding as pytestFinding } from "../../plugins/pytest/src/run/outcomes.ts";
import { scanPython } from "../../plugins/pytest/src/select/scan-python.ts";
import { parseFailures } from "../../plugins/turbo/src/output/parse-failures.ts";
import { parseTestCount } from "../../plugins/turbo/src/output/test-count.ts";
import { parseOutput } from "../../plugins/typescript/src/native/output.ts";
import { createSourceFinding } from "../../plugins/vitest/src/findings.ts";
import * as sources from "./sources.ts";

/** Returns the recorded output of `tool` for a small broken project in `/p`. */
export const readToolOutput = (tool) =>
  readFileSync(join(import.meta.dirname, "samples", `${tool}.txt`), "utf8");

const projectPaths = { tree: "/p", root: "/p" };
const tex = { document: "/p/paper.tex", buildDirectory: "/b", inputs: [] };
export const goJob = { target: "/p/rates", package: { directory: "/p/rates", files: ["rates_test.go"] } };
const goOutput = [...parseTestEvents(readToolOutput("go-test")).packages.values()].flatMap(({ tests }) =>
  [...tests.values()].map(({ output }) => output),
);
const stack = "Error: a\n    at b (/p/c.js:1:2)\n    at async file:///p/d.mjs:3:4\n";
const messages = [readToolOutput("jest"), readToolOutput("vitest"), readToolOutput("tsc"), stack];
const shellContext = { cwd: "/p", env: {}, vendored: [], isRelevant: () => false };

function readProject(xml) {
  const [files, projects] = [["/p/a/b.cs", "/p/c/d.cs", "/p/a/e/f.json"], ["/p/g/g.csproj"]];
  const readElements = (file) => (file === "/p/a/a.csproj" ? parseProject(xml) : []);
  const tree = { files, projects, imports: ["/p/h.props"], listFiles: () => files.slice(0, 1), readElements };
  const project = describeProject("/p/a/a.csproj", tree);
  return [project, files.map(project.matchesItem)];
}

export const PARSERS = {
  "TeX log": {
    samples: [readToolOutput("pdflatex")],
    parse: (text) => [parseLogWarnings(text), locateErrors(texErrors(text, Boolean), tex)],
  },
  "TeX source": { samples: [sources.TEX], parse: (text) => [scanTex(text), findUnclosedBrace(text)] },
  bibtex: { samples: [readToolOutput("bibtex")], parse: parseBibtexErrors },
  biber: { samples: [readToolOutput("biber")], parse: parseBiberErrors },
  SyncTeX: { samples: [sources.SYNCTEX], parse: parseSynctex },

  "JavaScript source": { samples: [sources.JAVASCRIPT], parse: scanReferences },
  "JavaScript imports": { samples: [sources.JAVASCRIPT], parse: (text) => isInImport(text, { line: 2 }) },
  "JavaScript usage": {
    samples: [sources.JAVASCRIPT],
    parse: (text) => text.split("\n").filter(createUsageMatcher(text, "/p/a.ts", text)),
  },
  "path clue": { samples: ["a/${b}/%s*.csv"], parse: pathClues("/p/a/b.csv", projectPaths) },
  "V8 stack": { samples: [stack], parse: (text) => findStackLocation(text, "/q") },
  "any message": { samples: messages, parse: (text) => withoutTempNames(withoutLineNumbers(text), "/p") },
  "jest failure": { samples: messages, parse: summarizeError },
  "jest load error": {
    samples: messages,
    parse: (message) =>
      parseLoadErrors("/p/a.js", { testExecError: { message }, testResults: [] }, projectPaths),
  },
  "vitest error": {
    samples: messages,
    parse: (text) => createSourceFinding({ message: text, stack: text, diff: text }, projectPaths, "/p/a.js"),
  },
  tsc: {
    samples: [readToolOutput("tsc")],
    parse: (text) => parseOutput(text, "/p"),
    expectedError: /unrecognized line/,
  },
  "turbo task": {
    samples: ["jest", "vitest", "tsc", "eslint", "node-test"].map(readToolOutput),
    parse: (text) => [parseFailures(text, projectPaths), parseTestCount(text)],
  },

  "Python source": { samples: [sources.PYTHON], parse: scanPython },
  "pytest failure": {
    samples: [readToolOutput("pytest")],
    parse: (message) => pytestFinding({ message, file: "/p/a.py" }, "/p"),
  },
  black: {
    samples: [readToolOutput("black")],
    parse: (stderr) => parseSyntaxError("/p/a.py", { exitCode: 123, stderr }),
    expectedError: /black exited/,
  },

  "Go source": { samples: [sources.GO], parse: extractHeader },
  "go.mod": { samples: [sources.GO_MOD], parse: parseLocalPaths },
  "go build": { samples: [readToolOutput("go-build")], parse: (text) => parseLocatedErrors(text, "/p") },
  "go vet": {
    samples: [readToolOutput("go-vet")],
    parse: parseVetDiagnostics,
    expectedError: /go vet|go printed/,
  },
  "go test events": { samples: [readToolOutput("go-test")], parse: parseTestEvents },
  "go test output": {
    samples: goOutput,
    parse: (output) =>
      goOutcome(goJob, { output, tests: new Map([["T", { result: "fail", output }]]) }, "/p"),
  },

  "C# source": { samples: [sources.CSHARP], parse: scanCSharp },
  csproj: { samples: [sources.CSPROJ], parse: readProject },
  MSBuild: { samples: [readToolOutput("msbuild")], parse: (text) => msbuildErrors(text, "/p") },
  TRX: {
    samples: [readToolOutput("trx")],
    parse: (text) => readTrx(text, "/p"),
    expectedError: /\(line \d+, column/,
  },

  patch: { samples: [sources.PATCH], parse: parsePatch },
  "patch in a command": { samples: [`cd 'a' && ${sources.COMMANDS[3]}`], parse: extractPatchCommand },
  "shell command": { samples: sources.COMMANDS, parse: (text) => listCommandAccesses(text, shellContext) },
  "rule's command": { samples: [`a '{{file}}' "$(b {{tool}})" \`c\` \\d # e`], parse: createShellScript },
  "env file": { samples: [sources.ENV], parse: parseEnvSecrets },
  "afteredit.json": {
    samples: [sources.CONFIG],
    parse: (text) => parseConfig(new JsonFile("afteredit.json", text)),
    expectedError: UserError,
  },
  "broken afteredit.json": { samples: [sources.CONFIG], parse: recoverGuardLists },
};

/** Returns undefined if the parser rejects `text` with its `expectedError`. */
export function parseOrReject({ parse, expectedError }, text) {
  try {
    return parse(text);
  } catch (error) {
    if (
      expectedError instanceof RegExp
        ? expectedError.test(error.message)
        : expectedError && error instanceof expectedError
    )
      return;
    throw error;
  }
}
