// A search that does not target guarded files is denied only if it would print a secret line of one.
import { basename, dirname, join } from "node:path";
import { isFile, readText, isDirectory } from "@afteredit/plugin";
import { readSmallFile } from "../worktree/small-file.ts";
import { resolveRealPath } from "../system/paths.ts";
import type { SearchAccess } from "./access.ts";
import { createHarmlessLineTest, hasEnvFormat, hasOnlyNamesBeforeValues } from "./env-file.ts";
import { selectLines } from "./select-lines.ts";
import { type Policy } from "./policy.ts";
import { SearchScope } from "./search-scope.ts";

export interface ExposedFile {
  file: string;
  rule: string;
  /** The search does not target `file` explicitly. */
  isIncidental: boolean;
}

export async function findExposedFile(
  search: SearchAccess,
  getPolicy: (directory: string) => Pick<Policy, "findRule" | "findRuleByName">,
  vendored: string[],
): Promise<ExposedFile | undefined> {
  if (search.exposure === "none") return undefined;
  const showsSecret = (file: string): boolean => classifyShownLines(file, search) === "secret";
  for (const file of search.paths.filter((path) => !isDirectory(path))) {
    const rule = getPolicy(dirname(file)).findRule(file);
    if (rule === undefined) continue;
    // A named file without a match stays denied: the tool's pattern syntax may differ from the one tried here.
    if (classifyShownLines(file, search) === "harmless") continue;
    if (!search.incidentalPaths?.has(file)) return { file, rule, isIncidental: false };
    if (
      !search.namesOnly &&
      new SearchScope(dirname(file), { ...search, skipsHidden: false }).selectsFile(file) &&
      showsSecret(file)
    )
      return { file, rule, isIncidental: true };
  }
  for (const root of search.paths.filter(isDirectory).map(resolveRealPath)) {
    const [{ findRule, findRuleByName }, scope] = [getPolicy(root), new SearchScope(root, search)];
    const includePatterns = [...search.globs, ...(search.includeGlobs ?? [])].filter(
      (glob) => !glob.startsWith("!"),
    );
    // Without its wildcards, a glob such as **/.env* is the name of a guarded file.
    const isTargeted =
      findRule(root) !== undefined ||
      includePatterns.some((glob) => findRuleByName(join(root, glob.replaceAll("*", ""))));
    if (search.namesOnly && !isTargeted) continue;
    for await (const file of scope.listCandidates(vendored)) {
      const rule = findRuleByName(file);
      if (rule === undefined || !scope.selectsFile(file)) continue;
      if (isTargeted) return { file, rule, isIncidental: false };
      if (showsSecret(file) && !(await scope.isHiddenByGit(file))) return { file, rule, isIncidental: true };
    }
  }
  return undefined;
}

/** Whether `file` is an env file whose lines reveal no secret before their first `=`. */
export function hasHarmlessNames(file: string): boolean {
  return hasEnvFormat(basename(file)) && isFile(file) && hasOnlyNamesBeforeValues(readText(file));
}

function classifyShownLines(file: string, search: SearchAccess): "none" | "harmless" | "secret" {
  if (search.exposure === "names" && hasHarmlessNames(file)) return "harmless";
  const text = readSmallFile(file)?.toString();
  if (text === undefined) return isFile(file) ? "secret" : "none";
  const lines = selectLines(text, search);
  if (lines.length === 0) return "none";
  if (!search.printsOnlySelectedLines || !hasEnvFormat(basename(file))) return "secret";
  const isHarmlessLine = createHarmlessLineTest(text.replace(/^\uFEFF/, ""));
  return lines.every((line) => isHarmlessLine(line.replace(/^\uFEFF/, ""))) ? "harmless" : "secret";
}
