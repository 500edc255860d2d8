import { join } from "node:path";
import { readText } from "@afteredit/plugin";
import type { Node } from "jsonc-parser";
import type * as z from "zod";
import { CONFIG_FILE } from "../system/paths.ts";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { UserError } from "../system/user-error.ts";
import { JsonFile, type JsonPath } from "./json-file.ts";
import { type Config, configSchema } from "./schema.ts";

const MAX_REPORTED_ERRORS = 5;

/**
 * The only reader of a work tree's config file. An instance parses the file at most once, so create one for each
 * use. A missing file is an empty config.
 */
export class ConfigLoader {
  readonly path: string;
  #file: JsonFile | undefined;

  constructor(worktreeRoot: string) {
    this.path = join(worktreeRoot, CONFIG_FILE);
  }

  /** Throws `UserError` if any part of the file is invalid. */
  load(): Config {
    return parseConfig(this.readFile());
  }

  /** Returns undefined if the section `key` or the file's syntax is invalid. Errors in other sections have no effect. */
  loadSection<Key extends keyof Config>(key: Key): Config[Key] | undefined {
    const file = tryOrUndefined(() => this.readFile());
    return file && (configSchema.shape[key].safeParse(file.getValue([key])).data as Config[Key] | undefined);
  }

  /** Does not validate the values. Throws `UserError` if the file is unreadable or has a syntax error. */
  readFile(): JsonFile {
    return (this.#file ??= JsonFile.read(this.path, CONFIG_FILE, { utf16: true }));
  }

  /** Returns the unparsed text, or an empty string if the file is unreadable. */
  readText(): string {
    return readText(this.path);
  }
}

/** Throws `UserError` with the line number of each problem. */
export function parseConfig(file: JsonFile): Config {
  const parsed = configSchema.safeParse(file.getValue([]));
  const problems = [
    ...findDuplicateKeys(file.getNode([]))
      .slice(0, MAX_REPORTED_ERRORS)
      .map((path) => file.formatError(path, "given twice.")),
    ...(parsed.error?.issues.slice(0, MAX_REPORTED_ERRORS).flatMap((issue) => formatIssue(file, issue)) ??
      []),
  ];
  if (parsed.success && problems.length === 0) return parsed.data;
  throw new UserError(problems.slice(0, MAX_REPORTED_ERRORS).join("\n"));
}

function formatIssue(file: JsonFile, issue: z.core.$ZodIssue): string[] {
  const path = issue.path as JsonPath;
  if (issue.code !== "unrecognized_keys")
    return [file.formatError(path, `${issue.message.replace("Invalid input: ", "")}.`)];
  const knownKeysHint =
    path.length === 0 ? ` The keys are ${Object.keys(configSchema.shape).slice(1).join(", ")}.` : "";
  return issue.keys
    .slice(0, MAX_REPORTED_ERRORS)
    .map((key) => file.formatError([...path, key], `unknown key.${knownKeysHint}`));
}

/** Duplicate keys are errors, because JSON keeps the last value and would silently drop the others. */
function findDuplicateKeys(node: Node | undefined, path: JsonPath = []): JsonPath[] {
  const children = node?.children ?? [];
  if (node?.type === "array")
    return children.flatMap((item, index) => findDuplicateKeys(item, [...path, index]));
  const keys = children.map((property) => String(property.children?.[0]?.value));
  const unvisitedKeys = new Set(keys);
  return keys.flatMap((key, index) =>
    unvisitedKeys.delete(key)
      ? findDuplicateKeys(children[index]?.children?.[1], [...path, key])
      : [[...path, key]],
  );
}
