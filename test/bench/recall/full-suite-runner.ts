// Runs the tool's full suite for each mutation. Results are cached on disk, so a second benchmark runs only
// afteredit.
import assert from "node:assert/strict";
import { getOrCompute } from "./cache.ts";

const FIRST_RUN_SECONDS = 900;

export class FullSuiteRunner {
  #prepared;

  /** A run counts as hung after `limit` seconds. */
  constructor(copy, tool, limit) {
    Object.assign(this, { copy, tool, limit });
  }

  runUnmutated() {
    return this.#cached(["clean"], async () => {
      const result = await this.tool.run(this.copy, FIRST_RUN_SECONDS);
      const failing = Object.keys(result.units).filter((name) => result.units[name].failed);
      assert.ok(!result.failed, `The suite fails without a mutation: ${failing.join(" ")}\n${result.output}`);
      assert.ok(Object.keys(result.units).length > 0, `The suite ran no test:\n${result.output}`);
      return result;
    });
  }

  /** Returns the full run and the related tests for `mutation`. Each `attempt` is run and cached separately. */
  async runWithMutation(mutation, attempt = 0) {
    const { copy, tool, limit } = this;
    const withMutation = (action) => async () => {
      copy.writeContent(mutation.file, mutation.text);
      try {
        return await action();
      } finally {
        copy.writeContent(mutation.file, copy.files[mutation.file]);
      }
    };
    const run = withMutation(async () => ({ ...(await tool.run(copy, limit, mutation.file)), limit }));
    // A run that hung under a shorter `limit` may only have been slow.
    const full = await this.#cached(
      [mutation.file, mutation.text, ...(attempt > 0 ? [attempt] : [])],
      run,
      (cachedResult) => !cachedResult.hung || cachedResult.limit >= limit,
    );
    // The importers of a file do not depend on its content.
    const related =
      tool.related &&
      (await this.#cached(
        ["related", mutation.file, mutation.text === null],
        withMutation(() => tool.related(copy, mutation.file)),
      ));
    return { full, related };
  }

  #cached(key, action, isValid) {
    const prepareAndRun = async () => {
      await (this.#prepared ??= Promise.resolve(this.tool.prepare?.(this.copy)));
      return action();
    };
    return getOrCompute([this.tool.name, this.copy.digest, key], prepareAndRun, isValid);
  }
}
