import type * as Yaml from "yaml";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";

/** Returns undefined if `text` is not valid YAML. `merge` enables `<<` keys. */
export function parseYaml(text: string, options: { merge?: boolean } = {}): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would evaluate 71 modules at every start.
  const { parse } = require("yaml") as typeof Yaml;
  return tryOrUndefined(() => parse(text, { ...options, logLevel: "error" }) as unknown);
}
