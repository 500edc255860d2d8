import { asString } from "../json-values.ts";
import { listHookEntries, type SettingsNode } from "./hook-entries.ts";

export interface ConfiguredHook {
  event: string;
  /** The JSON path of the hook in the settings. */
  path: (string | number)[];
  /** A shell command line, or a program if `args` is set. */
  command: string;
  args?: string[];
}

/** Returns all command hooks in `settings`, whether the host lists them in groups or individually. */
export function listConfiguredHooks(settings: unknown): ConfiguredHook[] {
  return listHookEntries(settings).flatMap((entry) =>
    (entry.groupHooks.length > 0 ? entry.groupHooks : [entry]).flatMap((hook) =>
      parseHook(entry.event, hook),
    ),
  );
}

function parseHook(event: string, { path, value: { command, bash, args } }: SettingsNode): ConfiguredHook[] {
  const commandLine = asString(command) ?? asString(bash);
  if (commandLine === undefined) return [];
  return [
    {
      event,
      path,
      command: commandLine,
      ...(Array.isArray(args) && { args: args.map((arg) => asString(arg) ?? "") }),
    },
  ];
}
