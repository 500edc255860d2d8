// Locates afteredit's entries in the two layouts of host settings.
import type { HookInstaller } from "../host-adapter.ts";
import { listHookEntries } from "./hook-entries.ts";

type HookPredicate = (hook: Record<string, unknown>) => boolean;

/** For the layout `hooks.<event>[]`. */
export function createHookLocator(isGeneratedHook: HookPredicate): HookInstaller["locateEntries"] {
  return (settings) =>
    listHookEntries(settings)
      .filter(({ value }) => isGeneratedHook(value))
      .map(({ path }) => path);
}

/** For the layout `hooks.<event>[].hooks[]`. */
export function createGroupLocator(isGeneratedHook: HookPredicate): HookInstaller["locateEntries"] {
  return (settings) =>
    listHookEntries(settings).flatMap(({ path, groupHooks }) => {
      const generatedPaths = groupHooks
        .filter(({ value }) => isGeneratedHook(value))
        .map((hook) => hook.path);
      // Return the whole group only if the user has added no other hook to it.
      return generatedPaths.length > 0 && generatedPaths.length === groupHooks.length
        ? [path]
        : generatedPaths;
    });
}
