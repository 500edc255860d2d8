import { dirname, join, relative, sep } from "node:path";
import { isDocument, isInside, pathClues } from "@afteredit/plugin";
import type { GoModule } from "./go-module.ts";
import type { SourceInfo } from "./source-index.ts";

/** Returns the Go files that may use `file` without importing it: they read it, or start a program that does. */
export function findUntracedUsers({ root, sourceIndex }: GoModule, file: string, isCode: boolean): string[] {
  if (isCode && file.endsWith("_test.go")) return [];
  const projectPaths = { root, tree: root };
  const matchesPath = pathClues(file, projectPaths);
  const isPossibleInput = isCode || !isDocument(file, projectPaths);
  // Each package has its own testdata directory, so a bare "testdata" path does not match that of another package.
  const isLocalTestDataPath = (text: string): boolean => /^(\.\/)?testdata(\/|$)/.test(text);
  const isInTestData = relative(root, file).split(sep).includes("testdata");

  const mayRead = (source: string, { strings }: SourceInfo): boolean => {
    const sourceDirectory = dirname(source);
    const isTest = source.endsWith("_test.go");
    if (isTest && isInside(join(sourceDirectory, "testdata"), file)) return true;
    // A test runs in its package directory, and may list it as ".".
    if (isTest && isPossibleInput && sourceDirectory === dirname(file) && strings.includes(".")) return true;
    const readsOnlyLocalTestData = isInTestData && isTest && !strings.some((text) => text.startsWith(".."));
    return strings.some(
      (text) => matchesPath(text) && !(readsOnlyLocalTestData && isLocalTestDataPath(text)),
    );
  };
  return [...sourceIndex.sources]
    .filter(
      ([path, source]) => (isPossibleInput && source.runsUntracedCode) || (!isCode && mayRead(path, source)),
    )
    .map(([path]) => path);
}
