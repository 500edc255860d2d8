// Parsers for the two output formats of the go command: JSON objects and compiler-style errors.
import { resolve } from "node:path";
import type { Finding } from "@afteredit/plugin";

const LOCATED_ERROR =
  /^(?:vet: |go: )?(\S.*?\.(?:go|mod|work|s|c|h|cc|cpp)):(\d+)(?::(\d+))?: (.*(?:\n\t.*)*)/gm;
const UNUSED_IMPORT = /^(?:"[^"]*" )?imported (?:as \S+ )?(?:and|but) not used/;

/** Parses the indented JSON objects in `text`, ignoring lines between them. Throws on a truncated object. */
export function parseJsonObjects(text: string): unknown[] {
  return (text.match(/^\{(?:\r?\n[^]*?(?:^\}|(?![^]))|$)|^\}$/gm) ?? []).map((object) => {
    try {
      return JSON.parse(object) as unknown;
    } catch (cause) {
      throw new Error(`go printed invalid JSON: ${object.slice(0, 200)}`, { cause });
    }
  });
}

/** Parses each "file:line:column: message" in `text`, including the indented lines that follow it. */
export function parseLocatedErrors(text: string, cwd: string): Finding[] {
  return [...text.matchAll(LOCATED_ERROR)]
    .filter(([, , , , message]) => message !== "too many errors")
    .map(([, file = "", line, column, message = ""]) => ({
      severity: "error",
      file: resolve(cwd, file),
      line: Number(line),
      column: column === undefined ? undefined : Number(column),
      message,
      ...(UNUSED_IMPORT.test(message) && { deferred: true }),
    }));
}
