// Detects changes to the project's commands, which decide what "passed" means. Compares only at turn boundaries.
import { basename, join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import * as z from "zod";
import { COMMAND_FILE_NAMES } from "../commands/command-check.ts";
import { getCommandDigests } from "../commands/digests.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { HookEvent } from "../model/hook-event.ts";
import { createGlobMatcher } from "../system/globs.ts";
import type { ProjectLoader } from "../projects/project-loader.ts";
import { CachedState } from "../system/state-store.ts";

const stateSchema = z.object({
  /** By label. Absent before the first comparison. */
  digests: z.record(z.string(), z.string()).optional(),
  unreportedLabels: z.array(z.string()),
});
const isCommandFileName = createGlobMatcher(COMMAND_FILE_NAMES.map((name) => basename(name)));

export class CommandChanges {
  readonly #projectLoader: ProjectLoader;
  readonly #state: CachedState<z.infer<typeof stateSchema>>;
  /** `getCommandDigests` lists the work tree once for each `ResolvedConfig` object, so a new copy makes it list again. */
  #configCopies = new WeakMap<ResolvedConfig, ResolvedConfig>();

  constructor(stateDirectory: string, projectLoader: ProjectLoader) {
    this.#projectLoader = projectLoader;
    this.#state = new CachedState(join(stateDirectory, "commands-1.json"), stateSchema, {
      unreportedLabels: [],
    });
  }

  recordChanges(files: string[]): void {
    if (files.some((file) => isCommandFileName(basename(file)))) this.#configCopies = new WeakMap();
  }

  /**
   * Compares the commands with the previous call's, and attributes a difference to an agent if `wasAgentActive`.
   * At a stop, returns the labels of those that are not reported yet.
   */
  async detectChanges({ type }: HookEvent, wasAgentActive: boolean): Promise<string[]> {
    // Under an invalid config, the previous digests stay.
    const currentDigests = await this.#readDigests().catch(logDiscardedError);
    const { digests: previous, unreportedLabels } = this.#state.value;
    const digests = currentDigests ?? previous;
    const changedLabels =
      previous && digests && wasAgentActive
        ? Object.keys({ ...previous, ...digests }).filter((label) => previous[label] !== digests[label])
        : [];
    const labels = [...new Set([...unreportedLabels, ...changedLabels])];
    this.#state.value = { digests, unreportedLabels: type === "stop" ? [] : labels };
    return type === "stop" ? labels : [];
  }

  async #readDigests(): Promise<Record<string, string>> {
    const resolvedConfig = await this.#projectLoader.loadConfig();
    const copy = this.#configCopies.get(resolvedConfig) ?? { ...resolvedConfig };
    this.#configCopies.set(resolvedConfig, copy);
    return Object.fromEntries(await getCommandDigests(copy));
  }
}
