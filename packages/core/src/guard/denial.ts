import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isFile, isDirectory } from "@afteredit/plugin";
import { findWorktreeRoot, resolveRealPath } from "../system/paths.ts";
import { toDisplayPath } from "../report/create-report.ts";
import { truncateText, escapeControlCharacters } from "../system/format-text.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import { type Access, type FileAccess, UNKNOWN } from "./access.ts";
import { ENV_RULE, isBuiltInRule, type Policy, loadPolicy } from "./policy.ts";
import { findExposedFile, hasHarmlessNames } from "./search-exposure.ts";

const MAX_LABEL_LENGTH = 200;
const VERBS = { read: "read", write: "change", remove: "move or delete", pass: "use" };

/** Returns the denial for the first of `accesses` that reaches a guarded file, if any. */
export async function findDenial(
  worktreeRoot: string,
  accesses: Access[],
  vendored: string[],
): Promise<MiddlewareReply | undefined> {
  const getPolicy = createPolicyLookup(worktreeRoot);
  for (const access of accesses) {
    if (access.kind === "search") {
      const exposed = await findExposedFile(access, getPolicy, vendored);
      if (!exposed) continue;
      const { file, rule, isIncidental } = exposed;
      if (!isIncidental) return createDenial(worktreeRoot, file, rule, "You may not search it.");
      const name = truncateText(
        escapeControlCharacters(rule === ENV_RULE ? rule : basename(file)),
        MAX_LABEL_LENGTH,
      ).replaceAll("'", "?");
      const advice = `Search a narrower directory, or leave the file out with ${access.formatExclusion?.(name) ?? "a glob"}.`;
      return createDenial(worktreeRoot, file, rule, "This search would show lines of it.", advice);
    }
    if (access.kind === "reconfigure" || !refersToFile(access)) continue;
    const rule = getPolicy(dirname(access.file)).findRule(access.file);
    if (rule === undefined || isHarmlessAccess(access, rule)) continue;
    const reason = access.isViaVariable
      ? "This command would print a variable that it loads from the file."
      : `You may not ${VERBS[access.kind]} it.`;
    return createDenial(worktreeRoot, access.file, rule, reason);
  }
  return undefined;
}

export function formatPath(worktreeRoot: string, file: string): string {
  return truncateText(
    escapeControlCharacters(toDisplayPath(worktreeRoot, file).replaceAll(UNKNOWN, "…")),
    MAX_LABEL_LENGTH,
  );
}

function isHarmlessAccess({ kind, file, exposure, isViaVariable }: FileAccess, rule: string): boolean {
  if (kind !== "write")
    return exposure === "none" || (exposure === "names" && !isViaVariable && hasHarmlessNames(file));
  // A `guard.deny` rule also forbids creating a matching file.
  if (!isBuiltInRule(rule)) return false;
  return exposure === "none" || (rule !== ENV_RULE && !file.includes(UNKNOWN) && !existsSync(file));
}

/** A `pass` or `remove` argument that names no existing path is not treated as a file access. */
function refersToFile({ kind, file }: FileAccess): boolean {
  if (kind === "pass") return isFile(file) || isDirectory(file);
  return kind !== "remove" || existsSync(file) || file.includes(UNKNOWN);
}

/**
 * Returns a cached lookup of the policy for a directory. In another work tree, the rules of both work trees apply.
 */
export function createPolicyLookup(
  worktreeRoot: string,
): (directory: string) => Pick<Policy, "findRule" | "findRuleByName"> {
  const policiesByDirectory = new Map<string, Policy[]>();
  return (directory) => {
    const policies =
      policiesByDirectory.get(directory) ??
      [...new Set([worktreeRoot, findEnclosingWorktree(directory) ?? worktreeRoot])].map(loadPolicy);
    policiesByDirectory.set(directory, policies);
    return {
      findRule: (file) => policies.map(({ findRule }) => findRule(file)).find(Boolean),
      findRuleByName: (file) => policies.map(({ findRuleByName }) => findRuleByName(file)).find(Boolean),
    };
  };
}

function findEnclosingWorktree(directory: string): string | undefined {
  return isDirectory(directory) ? findWorktreeRoot(directory) : undefined;
}

export function createDenial(
  worktreeRoot: string,
  file: string,
  rule: string,
  reason: string,
  advice?: string,
): MiddlewareReply {
  const resolvedPath = resolveRealPath(file);
  const link =
    basename(resolvedPath) === basename(file) ? "" : `, a link to ${formatPath(worktreeRoot, resolvedPath)},`;
  const source = isBuiltInRule(rule)
    ? `the built-in rule ${rule}`
    : `the rule ${truncateText(escapeControlCharacters(rule), MAX_LABEL_LENGTH)} under guard.deny in afteredit.json`;
  const advicePrefix =
    rule === ENV_RULE ? "Use a template such as .env.example for the variables' names, or ask" : "Ask";
  const fallback = `Do not try another way to reach it. ${advicePrefix} the user to do this, or to list the file under guard.allow in afteredit.json.`;
  return {
    permission: "deny",
    toAgent: `afteredit: denied\n${formatPath(worktreeRoot, file)}${link} is guarded by ${source}. ${reason}\n${advice ?? fallback}`,
    denied: { rule, file: file.replaceAll(UNKNOWN, "…") },
  };
}
