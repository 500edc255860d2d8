// Reads the sections of tox's configuration, from whichever file holds it.
import { join } from "node:path";
import { parse } from "smol-toml";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { Scope } from "../model.ts";
import { quoteWords } from "../shell/parse-shell-command.ts";

export interface ToxConfig {
  file: string;
  /** By section name (`testenv`, `testenv:lint`), then by key without underscores: the lines of the value. */
  sections: Map<string, Map<string, string[]>>;
}

type Table = Record<string, unknown>;

/** Stands for a TOML value that has no equivalent here. It is an unknown substitution, so it fails closed. */
const UNSUPPORTED_VALUE = "{unsupported TOML value}";

export function readToxConfig({ files, directory }: Scope, fileNames: string[]): ToxConfig | undefined {
  for (const name of ["tox.ini", "setup.cfg", "pyproject.toml", "tox.toml"].filter((one) =>
    fileNames.includes(one),
  )) {
    const file = join(directory, name);
    const text = files.readText(file) ?? "";
    if (!name.startsWith("tox") && !/^\[(tox:tox|tool\.tox)\b/m.test(text)) continue;
    const sections = name.endsWith(".toml") ? parseToml(text, name === "tox.toml") : parseIni(text);
    if ([...sections.keys()].some((section) => section.startsWith("testenv"))) return { file, sections };
  }
  return undefined;
}

function parseIni(text: string): ToxConfig["sections"] {
  const sections: ToxConfig["sections"] = new Map();
  let section = new Map<string, string[]>();
  let lines: string[] = [];
  const uncommented = text.replace(/^[ \t]*[#;].*\n?/gm, "").replace(/[ \t]#.*/g, "");
  for (const line of uncommented.replace(/\\\n[ \t]*/g, " ").split("\n")) {
    const sectionName = /^\[(.*)\]\s*$/.exec(line)?.[1];
    const [, key, value = ""] = /^([\w-]+)\s*[=:](.*)$/.exec(line) ?? [];
    if (sectionName !== undefined) sections.set(sectionName, (section = new Map<string, string[]>()));
    if (key !== undefined) section.set(key.replaceAll("_", ""), (lines = []));
    const content = (key === undefined ? line : value).trim();
    if (sectionName === undefined && content !== "") lines.push(content);
  }
  return sections;
}

function parseToml(text: string, isTopLevel: boolean): ToxConfig["sections"] {
  const document: Table | undefined = tryOrUndefined(() => parse(text));
  if (!document) return new Map([["testenv", new Map([["commands", [UNSUPPORTED_VALUE]]])]]);
  const tox = isTopLevel ? document : toTable(toTable(document.tool).tox);
  const embedded = tox.legacy_tox_ini;
  if (typeof embedded === "string") {
    const indentation = /^[ \t]*(?=\[)/m.exec(embedded)?.[0] ?? "";
    return parseIni(embedded.replace(new RegExp(`^${indentation}`, "gm"), ""));
  }
  const environments = Object.entries(toTable(tox.env)).map(
    ([name, table]) => [`testenv:${name}`, table] as const,
  );
  return new Map(
    [["testenv", tox.env_run_base] as const, ...environments].map(([name, table]) => [
      name,
      new Map(
        Object.entries(toTable(table)).map(([key, value]) => [key.replaceAll("_", ""), toLines(value)]),
      ),
    ]),
  );
}

/** Returns a TOML value as the lines that tox.ini would have for it. */
function toLines(value: unknown): string[] {
  if (typeof value !== "object") return [toText(value)];
  if (!Array.isArray(value))
    return Object.entries(toTable(value)).map(([name, text]) => `${name}=${toText(text)}`);
  return value.map((item) => (Array.isArray(item) ? item.map(toCommandText).join(" ") : toText(item)));
}

function toCommandText(word: unknown): string {
  if (typeof word === "string") return word.startsWith("{posargs") ? word : quoteWords([word]);
  const { replace, default: fallback = [] } = toTable(word);
  return replace === "posargs" && Array.isArray(fallback)
    ? fallback.map(toCommandText).join(" ")
    : UNSUPPORTED_VALUE;
}

function toText(value: unknown): string {
  return typeof value === "string" ? value : UNSUPPORTED_VALUE;
}

function toTable(value: unknown): Table {
  return typeof value === "object" ? { ...value } : {};
}
