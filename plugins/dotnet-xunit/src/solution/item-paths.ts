// Resolves the paths in an MSBuild attribute `value`. Relative paths start from `baseDirectory`.
import { basename, dirname, resolve, sep } from "node:path";
import picomatch from "picomatch";

/** A property of unknown value matches any directory. Matching is case-insensitive, as on Windows. */
export function createItemMatcher(
  value: string,
  baseDirectory: string,
  declaringFile: string,
): (file: string) => boolean {
  const normalizePath = (path: string): string => path.split(sep).join("/").toLowerCase();
  // A property function such as GetPathOfFileAbove takes the file name as an argument.
  const fileName = /^\$\(\[.*?([\w.-]+\.(?:props|targets))\b.*\)$/.exec(value)?.[1];
  if (fileName) return (file) => basename(file) === fileName;
  const matchers = splitItemSpec(value, declaringFile).flatMap((part) => {
    const tail = /^.*[$@%]\(.*\)(?:\.*\/)*(.*)$/.exec(part)?.[1]?.toLowerCase();
    if (tail === "") return [];
    const glob =
      tail === undefined ? normalizePath(resolve(baseDirectory, part)) : `/**/${tail.replace(/^\./, "*.")}`;
    if (!/[*?]/.test(glob)) return [(file: string) => file === glob];
    return [picomatch(glob.replace(/[()[\]{}!+@|^$]/g, "\\$&"), { dot: true })];
  });
  return (file) => matchers.some((matches) => matches(normalizePath(file)));
}

/** Returns the paths in `value` that contain no property or wildcard, whether or not they exist. */
export function listLiteralPaths(value: string, baseDirectory: string, declaringFile: string): string[] {
  const parts = splitItemSpec(value, declaringFile);
  return parts.filter((part) => !/[$@%]\(|[*?]/.test(part)).map((part) => resolve(baseDirectory, part));
}

function splitItemSpec(value: string, declaringFile: string): string[] {
  return value
    .split(";")
    .map((part) =>
      part
        .trim()
        .replaceAll("\\", "/")
        .replace(/^\$\(MSBuildThisFileDirectory\)/i, () => `${dirname(declaringFile)}/`)
        .replace(/^\$\(MSBuildProjectDirectory\)/i, "."),
    )
    .filter((part) => part !== "");
}
