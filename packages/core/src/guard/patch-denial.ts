// Denies a git command whose patch would include a guarded file.
import { toWorktreePath } from "../system/globs.ts";
import { resolveWorktreeRoot } from "../system/paths.ts";
import { truncateText, escapeControlCharacters } from "../system/format-text.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import type { GitPatch } from "./access.ts";
import { findCommittedCredentialRule, hasCredentialName } from "./credential-files.ts";
import { createPolicyLookup, createDenial } from "./denial.ts";
import { getRepositoryRoot, listPatchedFiles, type PatchedFile, readBlob } from "./git-files.ts";
import { loadPolicy } from "./policy.ts";

const MAX_INSPECTED_BLOBS = 50;
const MAX_ADVISED_FILES = 5;
const MAX_PATHSPEC_LENGTH = 200;

export async function findPatchDenial(
  worktreeRoot: string,
  patches: GitPatch[],
): Promise<MiddlewareReply | undefined> {
  for (const patch of patches.filter(({ exposure }) => exposure !== "none")) {
    const { findRuleByName } = createPolicyLookup(worktreeRoot)(patch.cwd);
    const isCandidate = (file: string): boolean =>
      hasCredentialName(file) || findRuleByName(file) !== undefined;
    const rulesByFile = new Map<string, string>();
    const inspectedBlobIds = new Set<string>();
    for (const entry of await listPatchedFiles(patch, isCandidate)) {
      if (rulesByFile.has(entry.file)) continue;
      const rule = findRuleByName(entry.file) ?? (await findBlobRule(patch.cwd, entry, inspectedBlobIds));
      if (rule !== undefined) rulesByFile.set(entry.file, rule);
    }
    for (const [file, rule] of rulesByFile)
      return createDenial(
        worktreeRoot,
        file,
        rule,
        "This git command would print lines of it.",
        formatAdvice(patch, [...rulesByFile.keys()]),
      );
  }
  return undefined;
}

/** A patch also shows a token that has since been removed from a file such as `.npmrc`. */
async function findBlobRule(
  cwd: string,
  { file, blobIds }: PatchedFile,
  inspectedBlobIds: Set<string>,
): Promise<string | undefined> {
  const worktreeRoot = resolveWorktreeRoot(cwd);
  if (loadPolicy(worktreeRoot).isAllowed(file)) return undefined;
  for (const blobId of blobIds) {
    if (inspectedBlobIds.has(blobId) || inspectedBlobIds.size >= MAX_INSPECTED_BLOBS) continue;
    inspectedBlobIds.add(blobId);
    const rule = findCommittedCredentialRule(worktreeRoot, file, await readBlob(cwd, blobId));
    if (rule !== undefined) return rule;
  }
  return undefined;
}

function formatAdvice({ cwd, command, args }: GitPatch, files: string[]): string {
  const root = getRepositoryRoot(cwd);
  const exclusions = files
    .slice(0, MAX_ADVISED_FILES)
    .map((file) =>
      truncateText(escapeControlCharacters(toWorktreePath(root, file)), MAX_PATHSPEC_LENGTH).replace(
        /['[\\]/g,
        "?",
      ),
    )
    .map((path) => `':(top,exclude)${path}'`)
    .join(" ");
  // `git stash show` takes no pathspec.
  if (command[0] === "stash")
    return `Use --stat, or exclude it: git diff 'stash@{0}^' 'stash@{0}' -- ${exclusions}`;
  return `Use --stat, or exclude it by appending: ${args.includes("--") ? "" : "-- "}${exclusions}`;
}
