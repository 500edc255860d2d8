// Parses env files, and classifies their entries as secret or harmless.

export interface EnvEntry {
  /** Empty for a line that is no assignment. */
  name: string;
  value: string;
  /** The entry as written, up to the end of its last line. */
  text: string;
  isQuoted: boolean;
}

const ENTRY =
  /^[ \t]*(?:export[ \t]+)?(?:([\w.-]+)[ \t]*(?:=|: )[ \t]*)?(?:"((?:\\[^]|[^"\\])*)"|'([^']*)'|`([^`]*)`|([^#\s].*)).*/gm;
const EMPTY_ASSIGNMENT = /^([\w.-]+)[ \t]*=[ \t]*(#.*)?$/;
const SECRET_NAME = /pass|pwd|secret|token|key|credential|auth|salt|private|\bpin\b|_pin$/i;
const PLAIN_VALUE =
  /^(true|false|yes|no|on|off|(en|dis)abled|null|none|debug|info|test|testing|local|localhost|development|staging|production|password|secret|postgres|admin|root|user|changeme|[\d.]{1,5}|(\w+:\/\/)?(localhost|127\.0\.0\.1|0\.0\.0\.0)(:\d+)?\/?|\$\{?\w+}?)$/i;
const LONG_WORD = /[\w+/=-]{20,}/g;

export const isEnvName = (name: string): boolean =>
  // `.environment.yml` and `.envoy.json` only share the prefix.
  /^\.env(?!(?!rc)[a-z].*\.(ya?ml|json|toml|md|[cm]?[jt]s)$)/i.test(name);
export const isTemplateName = (name: string): boolean =>
  /[._-](examples?|samples?|template|tmpl|tpl|dist|schema|d\.ts)$/i.test(name);
/** Whether a file of this name consists of `NAME=value` entries. */
export const hasEnvFormat = (name: string): boolean => isEnvName(name) || /\.env$|^\.dev\.vars/i.test(name);
export const isPlainValue = (value: string): boolean => PLAIN_VALUE.test(value);

export function parseEnvEntries(source: string): EnvEntry[] {
  return [...source.replace(/\r\n?/g, "\n").matchAll(ENTRY)].map(
    ([text, name, double, single, back, bare]) => {
      const emptyName = name === undefined ? EMPTY_ASSIGNMENT.exec(bare ?? "")?.[1] : undefined;
      const value = double ?? single ?? back ?? bare?.replace(/\s+#.*/, "").trimEnd() ?? "";
      return {
        name: name ?? emptyName ?? "",
        value: emptyName ? "" : value,
        text,
        isQuoted: bare === undefined,
      };
    },
  );
}

/** The parts of `value` to mask. Masking "true", "3000" or "test" would only garble a message. */
export function getEntrySecrets({ name, value }: Pick<EnvEntry, "name" | "value">): string[] {
  const minLength = SECRET_NAME.test(name) ? 4 : /^[a-z]+$/i.test(value) ? 12 : 8;
  const lines = value.split(/\n|\\n/).map((line) => line.trim());
  return [...lines.filter((line) => line.length >= minLength), ...findUrlPasswords(value)].filter(
    (secret) => !isPlainValue(secret),
  );
}

export function findUrlPasswords(text: string): string[] {
  return [...text.matchAll(/:\/\/[^:/@\s]*:((?:(?!:\/\/)[^@\s]){4,})@/g)]
    .map(([, password = ""]) => password)
    .filter((password) => !isPlainValue(password));
}

/** Long words with both letters and digits. */
export function findRandomWords(text: string): string[] {
  return (text.match(LONG_WORD) ?? [])
    .flatMap((word) => word.split(/=(?=[^=])/).at(-1) ?? [])
    .filter((word) => word.length >= 16 && /\d/.test(word) && /[a-z]/i.test(word));
}

/** Stricter than masking: under a name such as `PASSWORD`, every non-empty value is secret. */
export function isHarmlessEntry(entry: EnvEntry): boolean {
  const { name, value, text } = entry;
  if (name === "" || text.includes("\n") || !isHarmlessComment(/\s#.*/.exec(text)?.[0] ?? "")) return false;
  if (SECRET_NAME.test(name)) return /^(true|false|)$/i.test(value);
  return getEntrySecrets(entry).length === 0;
}

/** Returns a predicate for the lines of `source` that reveal no secret. */
export function createHarmlessLineTest(source: string): (line: string) => boolean {
  const entries = parseEnvEntries(source);
  const harmlessLines = new Set(entries.filter(isHarmlessEntry).map(({ text }) => text));
  const entryLines = new Set(entries.flatMap(({ text }) => text.split("\n")));
  return (line) => harmlessLines.has(line) || (!entryLines.has(line) && isHarmlessComment(line));
}

/** Whether the part of each line of `source` before its first `=` reveals no secret. */
export function hasOnlyNamesBeforeValues(source: string): boolean {
  const comments = source.match(/^[ \t]*#[^=\n]*/gm) ?? [];
  return (
    parseEnvEntries(source).every(
      ({ name, text }) => name !== "" && name.length < 60 && /^[^:=\n]*=.*$/.test(text),
    ) && comments.every((comment) => findRandomWords(comment).length + findUrlPasswords(comment).length === 0)
  );
}

function isHarmlessComment(comment: string): boolean {
  const uncommented = comment.replace(/^\s*#+\s*/, "");
  const assignments = parseEnvEntries(uncommented).filter(({ name }) => name !== "");
  return (
    !SECRET_NAME.test(comment) &&
    findRandomWords(comment).length + findUrlPasswords(comment).length === 0 &&
    assignments.every((entry) => getEntrySecrets(entry).length === 0)
  );
}
