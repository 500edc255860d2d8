// Handles prompt commands such as `afteredit off gate`. Only the user writes prompts, so an agent cannot disable
// its own checks.
import { escapeControlCharacters } from "../system/format-text.ts";

export const STOP_GATE_ID = "gate";

const PROMPT_COMMAND = /^[ \t]*afteredit:?[ \t]+(off|on)[ \t]+(\S+?)\.?[ \t]*$/gim;

/**
 * Applies the commands in `prompt` to `disabledIds` and returns a confirmation. A plugin name selects all of its
 * checks.
 */
export function applyPromptCommands(
  prompt: string,
  checkIds: string[],
  disabledIds: Set<string>,
): string | undefined {
  const confirmations = [...prompt.matchAll(PROMPT_COMMAND)].map(([, rawState = "", rawName = ""]) => {
    const [state, name] = [rawState.toLowerCase(), rawName.toLowerCase()];
    const validIds = [STOP_GATE_ID, ...checkIds];
    const exactMatches = validIds.filter((id) => id.toLowerCase() === name);
    const matchingIds =
      exactMatches.length > 0
        ? exactMatches
        : checkIds.filter((id) => id.toLowerCase().startsWith(`${name}/`));
    if (matchingIds.length === 0)
      return `There is no "${escapeControlCharacters(rawName)}" to switch ${state}. There are: ${validIds.join(", ")}.`;
    for (const id of matchingIds) {
      if (state === "off") disabledIds.add(id);
      else disabledIds.delete(id);
    }
    return `Switched ${state} for this conversation: ${matchingIds.join(", ")}.`;
  });
  return confirmations.length > 0 ? `afteredit: ${confirmations.join(" ")}` : undefined;
}
