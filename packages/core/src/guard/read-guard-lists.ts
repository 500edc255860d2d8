// The guard must work while the config is invalid, so it recovers its lists from the unparsed text.
import { logFallback, logDiscardedError } from "@afteredit/plugin";
import { ConfigLoader } from "../config/config-loader.ts";

export interface GuardLists {
  deny: string[];
  allow: string[];
  plugins: string[];
}

const MAX_GLOB_LENGTH = 1000;
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|(?:(?<!\\)"(?<double>(?:[^"\\\n]|\\.)*)"|'(?<single>[^'\n]*)'|(?<bare>[^\s"',:[\]{}]+))(?<colon>\s*:)?|(?<close>[\]}])/g;

/**
 * An invalid config never removes a denial: the entries that can be recovered from it are added to
 * `previousLists`.
 */
export function readGuardLists(worktreeRoot: string, previousLists?: GuardLists): GuardLists {
  const loader = new ConfigLoader(worktreeRoot);
  try {
    const { guard, plugins = [] } = loader.load();
    return { deny: guard.deny.filter(isValidGlob), allow: guard.allow.filter(isValidGlob), plugins };
  } catch (error) {
    logDiscardedError(error);
    logFallback("The config is invalid, so the guard lists are recovered from its text.");
    // Removing NUL bytes makes UTF-16 without a byte order mark readable.
    const { deny, allow, plugins } = recoverGuardLists(loader.readText().replaceAll("\0", ""));
    return {
      deny: [...new Set([...deny, ...(previousLists?.deny ?? [])])],
      allow,
      plugins: [...new Set([...plugins, ...(previousLists?.plugins ?? [])])],
    };
  }
}

/**
 * Extracts the values after each `deny`, `allow` and `plugins` key at any depth. An `allow` list is used only if
 * its bracket is closed.
 */
export function recoverGuardLists(text: string): GuardLists {
  const lists: GuardLists = { deny: [], allow: [], plugins: [] };
  let currentKey: keyof GuardLists | undefined;
  let allowed: string[] = [];
  for (const { groups = {} } of text.matchAll(TOKEN)) {
    const { double, single, bare, colon, close } = groups;
    const token = double?.replace(/\\(["\\/])/g, "$1") ?? single ?? bare;
    const key = (["deny", "allow", "plugins"] as const).find((name) => name === token?.toLowerCase());
    if (close === "]") lists.allow.push(...allowed);
    if (key !== undefined || colon !== undefined || close !== undefined) [currentKey, allowed] = [key, []];
    else if (currentKey && token !== undefined && isValidGlob(token))
      (currentKey === "allow" ? allowed : lists[currentKey]).push(token);
  }
  return lists;
}

function isValidGlob(glob: string): boolean {
  return glob.replace(/^!/, "") !== "" && glob.length <= MAX_GLOB_LENGTH;
}
