import { resolve } from "node:path";
import { unescape } from "node:querystring";
import { type Finding, type ProjectPaths, isFile, isInside } from "@afteredit/plugin";
import { isVendored } from "@afteredit/plugin/node";

export type SourceLocation = Pick<Finding, "file" | "line" | "column">;

// In order of precedence: a line that is only a location, as above Node's syntax errors; a stack frame; a location
// anywhere in a line.
const LOCATION_PATTERNS = [
  /^(.+):(\d+)$/,
  /^\s*(?:at (?:.*? \()?|❯ |\S+ \(|)(.+?):(\d+):(\d+)\)?$/,
  /(?:^|[\s('"])([^\s('":]+\.\w+):(\d+)(?::(\d+))?/,
];
const MAX_LINE_LENGTH = 1000;

/**
 * Resolves `path` against the task's package `root`. Returns undefined unless it is a non-vendored file in the
 * work tree.
 */
export function resolveProjectFile(path: string, { tree, root }: ProjectPaths): string | undefined {
  const file = resolve(root, path);
  return isInside(tree, file) && !isVendored(file) && isFile(file) ? file : undefined;
}

export function findLocation(text: string, paths: ProjectPaths): SourceLocation | undefined {
  const lines = text.split("\n").filter((line) => line.length < MAX_LINE_LENGTH);
  return LOCATION_PATTERNS.flatMap((pattern) =>
    lines.flatMap((outputLine): SourceLocation[] => {
      const [, path = "", line, column] = pattern.exec(outputLine) ?? [];
      const file =
        Number(line) > 0
          ? resolveProjectFile(
              path.startsWith("file://") ? unescape(path.slice("file://".length)) : path,
              paths,
            )
          : undefined;
      return file === undefined ? [] : [{ file, line: Number(line), column: Number(column) || undefined }];
    }),
  )[0];
}
