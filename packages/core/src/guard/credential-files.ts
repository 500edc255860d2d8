// The built-in rules for private keys and credential files. Where a name is ambiguous, the content decides.
import { statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { isInside, readText } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { readCommittedText } from "./committed-text.ts";
import { findRandomWords, findUrlPasswords, isPlainValue, isTemplateName } from "./env-file.ts";

export const PRIVATE_KEY_RULE = "private-key";
export const CREDENTIALS_RULE = "credentials";

interface FileKind {
  rule: string;
  /** Tested against the absolute path, with `/` as separator. */
  path: RegExp;
  /** If absent, the name alone decides. */
  hasSecret?: (text: string) => boolean;
  /** Projects also commit such files with placeholders or ciphertext, outside their test directories. */
  isOftenCommitted?: boolean;
}

const MAX_FILE_BYTES = 256 * 1024;
const MAX_UNNAMED_KEY_BYTES = 16 * 1024;
const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY( BLOCK)?-----(\s|\\[rn])+([\w-]+: |[A-Za-z\d+/]{20})|^AGE-SECRET-KEY-1\w{20}|^PuTTY-User-Key-File-/m;
const SETTING =
  /(?<![\w.-])([\w.-]{1,80})["']?[ \t]*[=:][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'{[][^\s,]*))/g;
const CREDENTIAL_NAME =
  /(pass(word|wd|phrase)?|secret|token|auth(ident)?|credentials?|key(-data|_base)?|^github\.com)$/i;
const PLACEHOLDER = /^(\$|<|%|\{\{|ENC\[|your[-_]|x{4}|\*{3}|\/|\.\.?\/|~\/)/i;
const TEST_DIRECTORY = /(^|[._-])(tests?|specs?|fixtures?|testdata|e2e|mocks?|examples?|samples?)($|[._-])/i;

const hasPrivateKey = (text: string): boolean => PRIVATE_KEY.test(text);
const hasCredential = (text: string): boolean => findCredentialValues(text).length > 0;
const hasRandomCredential = (text: string): boolean =>
  findUrlPasswords(text).length + findCredentialValues(text).flatMap(findRandomWords).length > 0;

const FILE_KINDS: FileKind[] = [
  {
    rule: PRIVATE_KEY_RULE,
    path: /\/id_(rsa|dsa|ecdsa|ed25519)([_-][\w-]*)?$|\.(ppk|p12|pfx)$|\/(?![^/]*(debug|trust|cacerts))[^/]*\.(jks|keystore)$|\/config\/(master|credentials\/[^/]+)\.key$/i,
  },
  {
    rule: PRIVATE_KEY_RULE,
    path: /\.(pem|key|p8|pk8|asc|priv)(\.(bak|old|orig))?$|\/\.ssh\/[^/]+$|[/._-](key|keys\.txt|rsa|ed25519)$|\/id_[^/]+$/i,
    hasSecret: hasPrivateKey,
  },
  {
    rule: CREDENTIALS_RULE,
    path: /\/([._]netrc|\.pgpass|\.git-credentials|\.vault-token|\.aws\/credentials)$/i,
  },
  {
    rule: CREDENTIALS_RULE,
    path: /\/(\.npmrc|\.yarnrc\.yml|\.pypirc|\.my\.cnf|\.s3cfg|\.dev\.vars|\.docker\/config\.json|\.kube\/config|kubeconfig|gh\/hosts\.yml|\.(cargo|gem)\/credentials(\.toml)?|\.credentials\.json)$/i,
    hasSecret: hasCredential,
  },
  {
    rule: CREDENTIALS_RULE,
    path: /(credentials|client_secret|service[_-]?account|adminsdk|key)[^/]{0,120}\.json$|\/(auth|token)\.json$|\/\.?(secrets?|credentials)\.(json|ya?ml|toml|ini)$/i,
    hasSecret: (text) => hasPrivateKey(text) || hasRandomCredential(text),
    isOftenCommitted: true,
  },
  { rule: CREDENTIALS_RULE, path: /[^/]\.(env|tfvars)$/i, hasSecret: hasCredential, isOftenCommitted: true },
];

/** A key or a service account under an arbitrary name. It is too slow to test for each file of a directory tree. */
const UNNAMED_KEY: FileKind = {
  rule: PRIVATE_KEY_RULE,
  path: /\/[^/.]+(\.json|\.txt)?$/i,
  hasSecret: (text) => /^\s*-----BEGIN |"type":\s*"service_account"/.test(text) && hasPrivateKey(text),
};

/**
 * Returns the built-in rule that guards `file`. With `isExhaustive`, also detects a key under an arbitrary name, and
 * classifies a deleted file by its committed content.
 */
export function findCredentialRule(
  worktreeRoot: string,
  file: string,
  isExhaustive: boolean,
): string | undefined {
  const isUnnamed = !hasCredentialName(file);
  if (isUnnamed && !(isExhaustive && UNNAMED_KEY.path.test(toPosixPath(file)))) return undefined;
  const stats = tryOrUndefined(() => statSync(file));
  if (stats ? !stats.isFile() : isUnnamed) return undefined;
  const isTooLarge = (stats?.size ?? 0) > (isUnnamed ? MAX_UNNAMED_KEY_BYTES : MAX_FILE_BYTES);
  const text = stats
    ? isTooLarge
      ? ""
      : readText(file)
    : isExhaustive && readCommittedText(worktreeRoot, file);
  return findContentRule(worktreeRoot, file, text || "");
}

/** Returns the built-in rule that would guard `file` if its content were `text`. */
function findContentRule(worktreeRoot: string, file: string, text: string): string | undefined {
  const namedKinds = getFileKinds(file);
  const unnamedKinds = UNNAMED_KEY.path.test(toPosixPath(file)) ? [UNNAMED_KEY] : [];
  const kind = (namedKinds.length > 0 ? namedKinds : unnamedKinds).find((one) => matchesKind(one, text));
  if (!kind || !allowsCommittedCopy(kind, worktreeRoot, file)) return kind?.rule;
  const committedText = readCommittedText(worktreeRoot, file);
  return committedText !== undefined && matchesKind(kind, committedText) ? undefined : kind.rule;
}

/** Whether the name of `file` makes its content worth passing to `findCommittedCredentialRule`. */
export function hasCredentialName(file: string): boolean {
  return getFileKinds(file).length > 0;
}

/** Returns the built-in rule that guards a version of `file` in git whose content is `text`. */
export function findCommittedCredentialRule(
  worktreeRoot: string,
  file: string,
  text: string,
): string | undefined {
  return getFileKinds(file).find(
    (kind) => matchesKind(kind, text) && !allowsCommittedCopy(kind, worktreeRoot, file),
  )?.rule;
}

/** The literal values of settings such as `_authToken=…` or `"password": "…"`, and the passwords in URLs. */
export function findCredentialValues(text: string): string[] {
  const values = [...text.matchAll(SETTING)].flatMap(([, name = "", double, single, bare]) =>
    CREDENTIAL_NAME.test(name) ? (double ?? single ?? bare ?? []) : [],
  );
  return [...values, ...findUrlPasswords(text)].filter(
    (value) => value.length >= 4 && !PLACEHOLDER.test(value) && !isPlainValue(value),
  );
}

function getFileKinds(file: string): FileKind[] {
  const path = toPosixPath(file);
  const kinds = FILE_KINDS.filter((kind) => kind.path.test(path));
  if (kinds.length === 0) return kinds;
  const name = basename(file);
  return isTemplateName(name) || /(^|[._-])(example|sample|template)[._-]/i.test(name) ? [] : kinds;
}

function matchesKind({ hasSecret }: FileKind, text: string): boolean {
  return hasSecret?.(text) ?? true;
}

/** A committed test fixture is readable by everyone who can clone the repository. */
function allowsCommittedCopy(kind: FileKind, worktreeRoot: string, file: string): boolean {
  if (!isInside(worktreeRoot, file)) return false;
  const directories = dirname(file).slice(worktreeRoot.length).split(sep);
  return kind.isOftenCommitted === true || directories.some((name) => TEST_DIRECTORY.test(name));
}

function toPosixPath(path: string): string {
  return path.replaceAll(sep, "/");
}
