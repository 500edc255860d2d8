import { asArray, asObject } from "../json-values.ts";

/** An object in a host's settings, with its JSON path. */
export interface SettingsNode {
  path: (string | number)[];
  value: Record<string, unknown>;
}

/** An element of `hooks.<event>[]`: a hook, or a group of hooks. */
interface HookEntry extends SettingsNode {
  event: string;
  /** The elements of a group's `hooks`. Empty for a single hook. */
  groupHooks: SettingsNode[];
}

/** Returns the entries of all events in `settings`. */
export function listHookEntries(settings: unknown): HookEntry[] {
  return Object.entries(asObject(asObject(settings).hooks)).flatMap(([event, entries]) =>
    listElements(["hooks", event], entries).map(({ path, value }) => ({
      event,
      path,
      value,
      groupHooks: listElements([...path, "hooks"], value.hooks),
    })),
  );
}

function listElements(arrayPath: SettingsNode["path"], array: unknown): SettingsNode[] {
  return asArray(array).map((element, index) => ({ path: [...arrayPath, index], value: asObject(element) }));
}
