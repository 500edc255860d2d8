import type { SettingsProblem, ParsedSettings } from "../host-diagnosis.ts";
import { asObject } from "../json-values.ts";

/** Returns the value of the dotted `key` in the file of highest precedence that sets it. */
export function findEffectiveSetting(
  settings: ParsedSettings[],
  key: string,
): { label: string; value: unknown } | undefined {
  return settings
    .map(({ label, value }) => ({
      label,
      value: key.split(".").reduce<unknown>((inner, part) => asObject(inner)[part], value),
    }))
    .findLast(({ value }) => value !== undefined);
}

/** Returns a problem if the effective value of `key` is `disablingValue`. */
export function findDisablingSetting(
  settings: ParsedSettings[],
  key: string,
  disablingValue: boolean,
): SettingsProblem[] {
  const setting = findEffectiveSetting(settings, key);
  if (setting?.value !== disablingValue) return [];
  const message = `${setting.label} sets ${key} to ${String(disablingValue)}, so the hooks do not run.`;
  return [{ message, fix: `Remove ${key} from ${setting.label}.` }];
}
