import { join } from "node:path";
import type { Finding } from "@afteredit/plugin";
import { createExitError, type GoCommand, parseToolMissingError } from "../go-command.ts";
import { parseJsonObjects, parseLocatedErrors } from "../parse-output.ts";

export interface Package {
  path: string;
  /** Undefined for a package that is imported but not found. */
  directory?: string;
  /** True if the package belongs to the listed module. */
  isInModule: boolean;
  imports: string[];
  testImports: string[];
  /** The names of the Go files, including tests, that satisfy the build constraints. */
  files: string[];
  hasTests: boolean;
  embedPatterns: string[];
  /** The names of the other inputs of the package and its tests: embedded files, C and assembly. */
  otherFiles: string[];
  /** The load errors of the package. `testErrors` are those that affect only its tests. */
  errors: Finding[];
  testErrors: Finding[];
}

export interface PackageGraph {
  /** By import path. Excludes the standard library. */
  packages: Map<string, Package>;
  /** Module-level errors that prevented listing any package. */
  errors: Finding[];
}

const OTHER_FILE_FIELDS = [
  "EmbedFiles",
  "TestEmbedFiles",
  "XTestEmbedFiles",
  "CFiles",
  "CXXFiles",
  "MFiles",
  "HFiles",
  "SFiles",
  "SysoFiles",
] as const;
const LIST_FIELDS = [
  ...OTHER_FILE_FIELDS,
  "Match",
  "Imports",
  "TestImports",
  "XTestImports",
  "GoFiles",
  "CgoFiles",
  "InvalidGoFiles",
  "TestGoFiles",
  "XTestGoFiles",
  "EmbedPatterns",
  "TestEmbedPatterns",
  "XTestEmbedPatterns",
] as const;
const FIELDS = ["ImportPath", "Dir", "ForTest", "Standard", "Error", ...LIST_FIELDS];
const MODULE_ERROR = /go\.(mod|sum|work)\b|inconsistent vendoring|workspace/;

interface GoListEntry extends Partial<Record<(typeof LIST_FIELDS)[number], string[]>> {
  ImportPath: string;
  Dir?: string;
  ForTest?: string;
  Standard?: boolean;
  Error?: { Pos: string; Err: string; ImportStack?: string[] };
}

export async function listPackages(go: GoCommand, root: string): Promise<PackageGraph> {
  const result = await go.run(["list", "-e", "-deps", "-test", `-json=${FIELDS.join(",")}`, "./..."]);
  const packages = new Map<string, Package>();
  if (result.exitCode !== 0) {
    const toolMissingError = parseToolMissingError(result.stderr);
    if (toolMissingError || !MODULE_ERROR.test(result.stderr))
      throw toolMissingError ?? createExitError("go list", result);
    return { packages, errors: createFindings(result.stderr, root, join(root, "go.mod")) };
  }
  const entries = (parseJsonObjects(result.stdout) as GoListEntry[]).filter(({ Standard }) => !Standard);
  // "a [b.test]" is package a compiled for the tests of b, and "b.test" is the test binary.
  const isTestBinary = ({ ImportPath, Match }: GoListEntry): boolean =>
    ImportPath.endsWith(".test") && !Match;
  const baseEntries = entries.filter((entry) => !entry.ForTest && !isTestBinary(entry));
  for (const entry of [...baseEntries, ...entries.filter(({ ForTest }) => ForTest)]) {
    const path = stripVariantSuffix(entry.ImportPath);
    if (!packages.has(path) && path !== `${entry.ForTest ?? ""}_test`)
      packages.set(path, createPackage(entry, root));
  }
  for (const entry of entries.filter((entry) => entry.ForTest ?? isTestBinary(entry))) {
    const testedPackage = packages.get(entry.ForTest ?? entry.ImportPath.slice(0, -".test".length));
    if (testedPackage?.errors.length === 0) testedPackage.testErrors.push(...parseLoadErrors(entry, root));
  }
  return { packages, errors: [] };
}

function createPackage(entry: GoListEntry, root: string): Package {
  const concatFields = (...names: (typeof LIST_FIELDS)[number][]): string[] =>
    names.flatMap((name) => entry[name] ?? []);
  return {
    path: stripVariantSuffix(entry.ImportPath),
    directory: entry.Dir,
    isInModule: entry.Match !== undefined,
    imports: concatFields("Imports").map(stripVariantSuffix),
    testImports: concatFields("TestImports", "XTestImports").map(stripVariantSuffix),
    files: concatFields("GoFiles", "CgoFiles", "InvalidGoFiles", "TestGoFiles", "XTestGoFiles"),
    hasTests: concatFields("TestGoFiles", "XTestGoFiles").length > 0,
    embedPatterns: concatFields("EmbedPatterns", "TestEmbedPatterns", "XTestEmbedPatterns"),
    otherFiles: concatFields(...OTHER_FILE_FIELDS),
    errors: entry.ForTest ? [] : parseLoadErrors(entry, root),
    testErrors: [],
  };
}

function parseLoadErrors(
  { Error: error, Dir, GoFiles = [], InvalidGoFiles = [] }: GoListEntry,
  root: string,
): Finding[] {
  if (!error) return [];
  const { Pos, Err, ImportStack = [] } = error;
  const message = Err.includes("import cycle") ? `${Err}: ${ImportStack.join(" imports ")}` : Err;
  const [firstFile] = [...InvalidGoFiles, ...GoFiles].filter((name) => name.endsWith(".go"));
  // Go locates "found packages" (two package names in one directory) at an arbitrary importing line.
  const hasLocation = Pos !== "" && !Err.startsWith("found packages");
  return createFindings(
    hasLocation ? `${Pos}: ${message}` : message,
    root,
    Dir && firstFile && join(Dir, firstFile),
  );
}

function createFindings(text: string, root: string, file: string | undefined): Finding[] {
  const locatedErrors = parseLocatedErrors(text, root);
  return locatedErrors.length > 0 ? locatedErrors : [{ severity: "error", file, message: text.trim() }];
}

function stripVariantSuffix(path: string): string {
  return path.replace(/ \[.*/, "");
}
