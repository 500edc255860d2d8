import { readText, logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../../model/hook-event.ts";
import { removeVolatileVariables } from "../../system/environment.ts";
import { PROCESS_TAG_VARIABLE, runProcess } from "../../system/run-process.ts";

const TIMEOUT_MS = 10_000;
const MAX_CACHED_COUNT = 8;
const SOURCE_AND_PRINT = 'for script; do . "$script"; done >/dev/null 2>&1 </dev/null; exec /usr/bin/env -0';

/** Gives checks the variables that the host sets for the agent's shell commands only. */
export class SessionEnvironment {
  readonly #worktreeRoot: string;
  readonly #cache = new Map<string, Promise<Environment>>();

  constructor(worktreeRoot: string) {
    this.#worktreeRoot = worktreeRoot;
  }

  /** Returns `env` after `scripts` are sourced. They are arbitrary shell code, so bash runs them, once per content. */
  apply(scripts: string[], env: Environment): Promise<Environment> | Environment {
    const texts = scripts.map(readText);
    if (texts.every((text) => text.trim() === "")) return env;
    const key = JSON.stringify([texts, removeVolatileVariables(env)]);
    if (!this.#cache.has(key) && this.#cache.size >= MAX_CACHED_COUNT) this.#cache.clear();
    // Scripts that exit or hang break the agent's own commands too, which then run in no environment at all.
    const result =
      this.#cache.get(key) ??
      this.#sourceScripts(scripts, env).catch((error: unknown) => {
        logDiscardedError(error);
        return env;
      });
    this.#cache.set(key, result);
    return result;
  }

  async #sourceScripts(scripts: string[], env: Environment): Promise<Environment> {
    const options = { cwd: this.#worktreeRoot, env, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const { stdout } = await runProcess(["bash", "-c", SOURCE_AND_PRINT, "bash", ...scripts], options);
    const entries = [...stdout.matchAll(/([^=\0]+)=([^\0]*)\0/g)].map(
      ([, name = "", value]): [string, string | undefined] => [name, value],
    );
    if (entries.length === 0) return env;
    return removeVolatileVariables(
      Object.fromEntries(entries.filter(([name]) => name !== PROCESS_TAG_VARIABLE)),
    );
  }
}
