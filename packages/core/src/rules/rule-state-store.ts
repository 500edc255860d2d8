// The state of rules between hook calls. It is on disk because each call may run in a separate process.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import type { HookEvent, ToolCall } from "../model/hook-event.ts";
import { computeShortHash } from "../system/paths.ts";
import { StateStore, TEXT_FORMAT } from "../system/state-store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export class RuleStateStore {
  readonly #callsDirectory: string;
  readonly #undeliveredReport: StateStore<string>;

  constructor(stateDirectory: string) {
    this.#callsDirectory = join(stateDirectory, "rules", "calls");
    this.#undeliveredReport = new StateStore(join(stateDirectory, "rules", "unheard.txt"), TEXT_FORMAT);
  }

  /**
   * Records the call and returns true, unless an earlier hook has reported it. A batch event repeats each call,
   * without its failure status.
   */
  recordCallOnce({ session, agent }: HookEvent, { id }: ToolCall): boolean {
    if (id === undefined) return true;
    const today = Math.floor(Date.now() / DAY_MS);
    const name = computeShortHash(JSON.stringify([session, agent, id]));
    if (existsSync(join(this.#callsDirectory, String(today - 1), name))) return false;
    try {
      for (const day of readDirectoryNames(this.#callsDirectory))
        if (Number(day) < today - 1)
          rmSync(join(this.#callsDirectory, day), { recursive: true, force: true });
      mkdirSync(join(this.#callsDirectory, String(today)), { recursive: true, mode: 0o700 });
      writeFileSync(join(this.#callsDirectory, String(today), name), "", { flag: "wx" });
      return true;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== "EEXIST";
    }
  }

  /** Saves a report that cannot be delivered because the session has ended. */
  saveUndeliveredReport(text: string): void {
    this.#undeliveredReport.save(text);
  }

  takeUndeliveredReport(): string | undefined {
    const text = this.#undeliveredReport.load();
    if (text) this.#undeliveredReport.delete();
    return text || undefined;
  }
}
