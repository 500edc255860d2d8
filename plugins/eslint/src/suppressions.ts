import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Finding, listAncestorDirectories, type Project, toPosixPath } from "@afteredit/plugin";
import { readManifest } from "@afteredit/plugin/node";
import type { ProjectLinter } from "./project-linter.ts";

type SuppressionCounts = Record<string, Record<string, { count: number } | undefined> | undefined>;

/**
 * Returns a filter that applies eslint-suppressions.json as the command line does; ESLint 9 has no API for it. A
 * rule's errors in a file are hidden while their number is at most `count`. A lower number is an error until the
 * suppressions are pruned.
 */
export function readSuppressions(
  project: Project,
  { tool: { version }, steps }: ProjectLinter,
): (file: string, findings: Finding[]) => Finding[] {
  const isDeclared = project.steps.length > 0;
  const directories = isDeclared
    ? project.steps.map(({ directory }) => directory)
    : listAncestorDirectories(project.root, project.tree);
  const stepWithLocation = steps.find((parsed) => parsed.hasOption("suppressions-location"));
  const suppressionsFile = stepWithLocation
    ? stepWithLocation.resolvePaths("suppressions-location").at(-1)
    : directories.map((directory) => join(directory, "eslint-suppressions.json")).find(existsSync);
  const isSupported = version.localeCompare("9.24", "en", { numeric: true }) >= 0;
  if (suppressionsFile === undefined || !isSupported) return (_, findings) => findings;
  const directory = stepWithLocation?.step.directory ?? dirname(suppressionsFile);
  const counts = readSuppressionCounts(suppressionsFile);
  const commands = isDeclared
    ? project.steps.flatMap(({ args }) => args)
    : Object.values(readManifest(directory).scripts ?? {});
  const mustPrune = !/--(pass-on-unpruned|prune)-suppressions/.test(commands.join("\n"));

  return (file, findings) => {
    // With a syntax error, the number of remaining violations is unknown.
    if (findings.some(({ syntax }) => syntax)) return findings;
    let remaining = findings;
    for (const [rule, { count = 0 } = {}] of Object.entries(
      counts[toPosixPath(relative(directory, file))] ?? {},
    )) {
      const errorCount = findings.filter(
        (finding) => finding.rule === rule && finding.severity === "error",
      ).length;
      if (errorCount > 0 && errorCount <= count)
        remaining = remaining.filter((finding) => finding.rule !== rule);
      if (errorCount < count && mustPrune) {
        const message = `More errors of ${rule} are suppressed than the file has. Run: npx eslint --prune-suppressions`;
        remaining = [...remaining, { severity: "error", file, rule: "unused-suppression", message }];
      }
    }
    return remaining;
  };
}

function readSuppressionCounts(suppressionsFile: string): SuppressionCounts {
  try {
    return JSON.parse(readFileSync(suppressionsFile, "utf8")) as SuppressionCounts;
  } catch (cause) {
    throw new Error(`${suppressionsFile} is not valid JSON.`, { cause });
  }
}
