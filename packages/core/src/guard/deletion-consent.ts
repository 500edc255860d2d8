// Asks the user before a command deletes a guarded file that it does not name. `undo` cannot restore such a file.
import { lstatSync } from "node:fs";
import { basename, dirname } from "node:path";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import type { CommandEffects } from "./access.ts";
import { createPolicyLookup, formatPath } from "./denial.ts";
import { walkFiles, isDependencyDirectory } from "./walk-files.ts";
import { listDeletedPaths } from "./git-files.ts";
import { CONSENT_RULE } from "./protected-files.ts";

const MAX_NAMED_FILES = 5;

export async function findDeletionConsent(
  worktreeRoot: string,
  { deletedDirectories, gitDeletions }: CommandEffects,
  vendored: string[],
): Promise<MiddlewareReply | undefined> {
  const getPolicy = createPolicyLookup(worktreeRoot);
  const paths = [...deletedDirectories, ...(await Promise.all(gitDeletions.map(listDeletedPaths))).flat()];
  const guardedFiles = [...new Set(paths)].flatMap((path) => {
    // Deleting a symbolic link leaves its target intact.
    const stats = tryOrUndefined(() => lstatSync(path));
    if (stats?.isFile()) return getPolicy(dirname(path)).findRule(path) === undefined ? [] : path;
    if (!stats?.isDirectory() || isDependencyDirectory(basename(path), vendored)) return [];
    const { findRuleByName } = getPolicy(path);
    return [...walkFiles(path, (_, name) => !isDependencyDirectory(name, vendored))].filter(
      (file) => findRuleByName(file) !== undefined && tryOrUndefined(() => lstatSync(file).isFile()),
    );
  });
  const [firstFile] = guardedFiles;
  if (firstFile === undefined) return undefined;
  const names = guardedFiles.slice(0, MAX_NAMED_FILES).map((file) => formatPath(worktreeRoot, file));
  if (guardedFiles.length > names.length) names.push(`${guardedFiles.length - names.length} more`);
  return {
    permission: "ask",
    toAgent: `afteredit: needs the user's consent\nThis command deletes or overwrites guarded files, which undo cannot restore: ${names.join(", ")}. Without consent, name narrower paths or exclude these files (git clean takes -e PATTERN).`,
    denied: { rule: CONSENT_RULE, file: firstFile },
  };
}
