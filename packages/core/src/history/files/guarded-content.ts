// The guard classifies some files by their content on disk, which an earlier version of a file no longer has.
import { join } from "node:path";
import { decodeText } from "@afteredit/plugin";
import { toWorktreePath } from "../../system/globs.ts";
import {
  findCommittedCredentialRule,
  findCredentialValues,
  hasCredentialName,
} from "../../guard/credential-files.ts";
import { createRuleLookup, loadPolicy } from "../../guard/policy.ts";

const MAX_SECRET_FILE_BYTES = 256 * 1024;
const PRIVATE_KEY_FILE = /^\s*-----BEGIN [A-Z\d ]*PRIVATE KEY|"type":\s*"service_account"/;

/**
 * Whether the tree path `path` would be guarded if it held `content`. For uncommitted content the test is stricter than
 * the guard's, which exempts committed test fixtures.
 */
export function isGuardedContent(
  worktreeRoot: string,
  path: string,
  content: Buffer,
  isCommitted = false,
): boolean {
  const file = join(worktreeRoot, path);
  const isNamed = hasCredentialName(file);
  if (content.length > MAX_SECRET_FILE_BYTES || (isCommitted && !isNamed)) return false;
  const text = decodeText(content);
  const hasSecret =
    findCommittedCredentialRule(worktreeRoot, file, text) !== undefined ||
    (!isCommitted && (PRIVATE_KEY_FILE.test(text) || (isNamed && findCredentialValues(text).length > 0)));
  return hasSecret && !loadPolicy(worktreeRoot).isAllowed(file);
}

/** Whether `file` is guarded now, or was guarded while it held `content`. */
export function isGuardedVersion(worktreeRoot: string, file: string, content: Buffer | undefined): boolean {
  if (createRuleLookup(worktreeRoot)(file) !== undefined) return true;
  return content !== undefined && isGuardedContent(worktreeRoot, toWorktreePath(worktreeRoot, file), content);
}
