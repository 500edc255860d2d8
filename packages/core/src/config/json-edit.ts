// JSON edits that preserve every other byte, so that removing an added value restores the original text.
// jsonc-parser's `modify` reformats the neighbouring lines.
import { createScanner, type Node } from "jsonc-parser";
import { UserError } from "../system/user-error.ts";
import { JsonFile, type JsonPath } from "./json-file.ts";

/** Appends `value` to the array at `path`, creating the array and its ancestors as needed. */
export function appendJsonValue(file: JsonFile, path: string[], value: unknown): JsonFile {
  if (!file.getNode([])) return appendJsonValue(addRootObject(file), path, value);
  const missingIndex = path.findIndex((_, index) => !file.getNode(path.slice(0, index + 1)));
  if (missingIndex === -1) return insertEntry(file, path, undefined, value);
  const nested = path
    .slice(missingIndex + 1)
    .reduceRight<unknown>((inner, key) => ({ [key]: inner }), [value]);
  return insertEntry(file, path.slice(0, missingIndex), path[missingIndex], nested);
}

/** Adds the top-level `key` with `value`, unless the key exists. */
export function ensureJsonKey(file: JsonFile, key: string, value: unknown): JsonFile {
  if (!file.getNode([])) return ensureJsonKey(addRootObject(file), key, value);
  return file.getNode([key]) ? file : insertEntry(file, [], key, value);
}

/** Sets `key` of the object at `path` to `value`. */
export function setJsonValue(file: JsonFile, path: JsonPath, key: string, value: unknown): JsonFile {
  const node = file.getNode([...path, key]);
  if (!node) return insertEntry(file, path, key, value);
  const { label, text } = file;
  return new JsonFile(
    label,
    text.slice(0, node.offset) + JSON.stringify(value) + text.slice(getEndOffset(node)),
  );
}

export function removeJsonValue(file: JsonFile, path: JsonPath): JsonFile {
  const value = file.getNode(path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const siblings = node?.parent?.children;
  if (!node || !siblings) return file;
  const { text } = file;
  const previous = siblings[siblings.indexOf(node) - 1];
  const deletedRanges: [number, number][] = [[findLeadingWhitespaceStart(text, node), getEndOffset(node)]];
  const comma =
    findCommaAfter(text, getEndOffset(node)) ?? (previous && findCommaAfter(text, getEndOffset(previous)));
  if (comma !== undefined) deletedRanges.push([comma, comma + 1]);
  const edited = deletedRanges
    .sort(([a], [b]) => b - a)
    .reduce((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), text);
  return new JsonFile(file.label, edited);
}

function insertEntry(file: JsonFile, path: JsonPath, key: string | undefined, value: unknown): JsonFile {
  const container = file.getNode(path);
  if (container?.type !== (key === undefined ? "array" : "object")) {
    throw new UserError(file.formatError(path, `expected ${key === undefined ? "a list" : "an object"}.`));
  }
  const { text } = file;
  const last = container.children?.at(-1);
  const offset = last ? getEndOffset(last) : container.offset + 1;
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  let entry = `${last ? " " : ""}${label}${JSON.stringify(value)}`;
  if (typeof value === "object" || text.slice(container.offset, getEndOffset(container)).includes("\n")) {
    const indentUnit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const lineStart = (text.includes("\r\n") ? "\r\n" : "\n") + indentUnit.repeat(path.length + 1);
    entry = `\n${label}${JSON.stringify(value, null, indentUnit)}`.replaceAll("\n", lineStart);
  }
  return new JsonFile(file.label, text.slice(0, offset) + (last ? "," : "") + entry + text.slice(offset));
}

/** Appends a root object to a file that contains only comments, the last of which may lack a line break. */
function addRootObject({ label, text }: JsonFile): JsonFile {
  return new JsonFile(label, `${text}${text.split("\n").at(-1)?.trim() ? "\n" : ""}{\n}\n`);
}

function getEndOffset(node: Node): number {
  return node.offset + node.length;
}

/** Preserves the line break that ends a preceding `//` comment, unless another line break follows `node`. */
function findLeadingWhitespaceStart(text: string, node: Node): number {
  const { offset } = node;
  const before = text.slice(0, offset).trimEnd();
  if (/^,?\r?\n/.test(text.slice(getEndOffset(node)))) return before.length;
  return /\/\/[^\n]*$/.test(before.replace(/"(?:[^"\\\n]|\\.)*"/g, "")) ? offset : before.length;
}

function findCommaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}
