import type { ConcurrentTestPhases } from "@afteredit/plugin";
import { parseEvent } from "./events.ts";

/**
 * Derives test phases from the events of one `go test -json`. A top-level test includes its subtests, deferred calls
 * and `t.Cleanup` functions. A test binary without a running test is in `init` or `TestMain`.
 */
export class TestProgress {
  readonly #phases: ConcurrentTestPhases;
  /** The ids of the running tests of each running test binary, by import path. */
  readonly #testIdsByPackage = new Map<string, Set<string>>();

  constructor(phases: ConcurrentTestPhases) {
    this.#phases = phases;
  }

  get isBinaryRunning(): boolean {
    return this.#testIdsByPackage.size > 0;
  }

  handleLine(line: string): void {
    if (line.includes('"Action":"output"')) return;
    const { Action: action = "", Package: path, Test: name } = parseEvent(line);
    if (path === undefined || name?.includes("/")) return;
    const testIds = this.#testIdsByPackage.get(path) ?? new Set();
    this.#testIdsByPackage.set(path, testIds);
    const isResult = /^(?:pass|fail|skip)$/.test(action);
    const id = `${path} ${name ?? ""}`;
    if (name === undefined && isResult) {
      for (const unfinishedId of testIds) this.#phases.endTest(unfinishedId, false);
      this.#testIdsByPackage.delete(path);
    } else if (action === "run" || action === "cont") {
      testIds.add(id);
      this.#phases.startTest(id);
    } else if (isResult || action === "pause") {
      testIds.delete(id);
      this.#phases.endTest(id, isResult);
    }
    this.#phases.setFixtureActive([...this.#testIdsByPackage.values()].some(({ size }) => size === 0));
  }
}
