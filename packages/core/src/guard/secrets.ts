// Collects the values to mask: those of guarded files, and the secrets in an environment.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { decodeText, listAncestorDirectories, readDirectoryNames, readText } from "@afteredit/plugin";
import { readSmallFile } from "../worktree/small-file.ts";
import type { Environment } from "../model/hook-event.ts";
import { findCredentialValues } from "./credential-files.ts";
import {
  findRandomWords,
  findUrlPasswords,
  getEntrySecrets,
  hasEnvFormat,
  isEnvName,
  isPlainValue,
  isTemplateName,
  parseEnvEntries,
} from "./env-file.ts";
import { walkFiles, isDependencyDirectory } from "./walk-files.ts";
import { loadPolicy } from "./policy.ts";

export interface SecretSources {
  worktreeRoot: string;
  /** Absolute. The guarded files in these directories and their ancestors are always read. */
  roots?: string[];
  env?: Environment;
  /** Names of dependency directories, which are not scanned. */
  vendored?: string[];
}

const MAX_FILE_BYTES = 256 * 1024;
const MAX_SCANNED_ENTRIES = 3000;
const MAX_FILE_COUNT = 200;
const SECRET_VARIABLE =
  /(secret|token|pass(word|wd|phrase)|(api|access|private)key|credentials?)(_|$)|_(pass|pwd|pat|key|auth|dsn|salt|cookie|webhook)(_|$)/i;
const METADATA_VARIABLE =
  /_(path|file|dir|sock|id|name|type|mode|header|prefix|host|provider|backend|algorithm|sha|commit|hash|version)$|^git_config_key_/i;

/** By work tree: the guarded files that the last scan found. */
const scannedFiles = new Map<string, string[]>();

/** Without `shouldRescan`, reuses the previous scan of the work tree, so that the cost does not grow with its size. */
export function collectSecrets(
  { worktreeRoot, roots = [], env = {}, vendored = [] }: SecretSources,
  shouldRescan: boolean,
): string[] {
  const { findRuleByName } = loadPolicy(worktreeRoot);
  const isGuarded = (file: string): boolean => findRuleByName(file) !== undefined;
  const scanTree = (): string[] =>
    [
      ...walkFiles(worktreeRoot, (_, name) => !isDependencyDirectory(name, vendored), MAX_SCANNED_ENTRIES),
    ].filter(isGuarded);
  const treeFiles = (shouldRescan ? undefined : scannedFiles.get(worktreeRoot)) ?? scanTree();
  scannedFiles.set(worktreeRoot, treeFiles);
  const directories = new Set(
    [worktreeRoot, ...roots].flatMap((root) => listAncestorDirectories(root, worktreeRoot)),
  );
  const rootFiles = [...directories]
    .flatMap((directory) => readDirectoryNames(directory).map((name) => join(directory, name)))
    .filter(isGuarded);
  const files = [...new Set([...rootFiles, ...treeFiles])].slice(0, MAX_FILE_COUNT);
  return [...files.flatMap(readFileSecrets), ...findEnvironmentSecrets(env)];
}

export function parseEnvSecrets(text: string): string[] {
  return parseEnvEntries(text).flatMap(getEntrySecrets);
}

function readFileSecrets(file: string): string[] {
  const bytes = readSmallFile(file);
  if (!bytes || bytes.length > MAX_FILE_BYTES) return [];
  const text = decodeText(bytes);
  if (!hasEnvFormat(basename(file)))
    return [...findRandomWords(text), ...findCredentialValues(text), ...findPasswordFields(file, text)];
  const directory = dirname(file);
  const templates = readDirectoryNames(directory).filter((name) => isEnvName(name) && isTemplateName(name));
  const templateValues = new Set(
    templates.flatMap((name) => parseEnvSecrets(readText(join(directory, name)))),
  );
  // An application's name is often a segment of every path in a message.
  const isPath = (value: string): boolean =>
    /^[\w./-]+$/.test(value) && (existsSync(resolve(directory, value)) || value === basename(directory));
  return [...parseEnvSecrets(text), ...findRandomWords(text)].filter(
    (secret) => !templateValues.has(secret) && !isPath(secret),
  );
}

/** For the formats in which no `=` or `:` follows a setting's name. */
function findPasswordFields(file: string, text: string): string[] {
  const field = /netrc$/.test(file) ? /\bpassword\s+(\S{4,})/g : /^(?:[^:\n]*:){4}(\S{4,})/gm;
  const matches = /(netrc|pgpass)$/.test(file) ? [...text.matchAll(field)] : [];
  return matches.map(([, password = ""]) => password).filter((password) => !isPlainValue(password));
}

function findEnvironmentSecrets(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const isMetadata = METADATA_VARIABLE.test(name);
    const isPath = (): boolean => isAbsolute(value) && existsSync(dirname(value)) && dirname(value) !== "/";
    const minLength = /pass|pwd/i.test(name) ? 6 : 8;
    const hasSecretName = SECRET_VARIABLE.test(name) && value.length >= minLength;
    const isRandom = /^[\w+=.-]{20,}$/.test(value) && (value.match(/[a-z\d]{16,}/gi) ?? []).some(isMixedWord);
    return !isMetadata && (hasSecretName || isRandom) && !isPath()
      ? getEntrySecrets({ name, value })
      : findUrlPasswords(value);
  });
}

/** Whether `word` has both letters and digits. */
export function isMixedWord(word: string): boolean {
  return /\d/.test(word) && /[a-z]/i.test(word);
}
