import { deserialize, serialize } from "node:v8";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../../test/support/seed.ts";
import { computeVerdict } from "../../../src/verdict/compute-verdict.ts";
import { getDueTargets, hasDueWork } from "../../../src/checks/state/check-state.ts";
import { CheckStateStore } from "../../../src/checks/state/check-state-store.ts";
import { createError, createRoutedChange } from "../factories.ts";

const TARGET_INPUTS = { t1: ["a"], t2: ["a", "b"], t3: ["c"] };
const selectTargets = ({ file }) => ({
  file,
  targets: Object.keys(TARGET_INPUTS).flatMap((name) =>
    TARGET_INPUTS[name].includes(file) ? { name, why: "" } : [],
  ),
});

/**
 * Simulates files, a `CheckStateStore`, and requests that read the files when they start but complete at any later
 * time.
 */
class StoreSimulator {
  broken = { a: false, b: false, c: false };
  store = new CheckStateStore();
  inFlight = [];

  get checkState() {
    return this.store.checkStates[0];
  }

  isFailing(target) {
    return TARGET_INPUTS[target].some((file) => this.broken[file]);
  }

  editFile(file, isBroken) {
    this.broken[file] = isBroken;
    this.store.enqueueChanges([createRoutedChange(file)]);
  }

  startRequests() {
    const { store, checkState } = this;
    if (!checkState || !hasDueWork(checkState)) return;
    const changes = [...checkState.unplannedChanges.values()];
    if (changes.length > 0)
      return void this.inFlight.push(() =>
        store.applySelections(checkState, changes, changes.map(selectTargets)),
      );
    const { epoch } = checkState;
    for (const target of getDueTargets(checkState)) {
      const result = { target, checked: 1, ms: 1, findings: this.isFailing(target) ? [createError()] : [] };
      this.inFlight.push(() => store.recordResult(checkState, epoch, result));
    }
  }

  completeRequest(index) {
    this.inFlight.splice(index % this.inFlight.length, 1)[0]?.();
  }

  restart() {
    this.store = new CheckStateStore(deserialize(serialize(this.store.data)));
    this.inFlight = [];
  }
}

const action = fc.oneof(
  fc
    .tuple(fc.constantFrom("a", "b", "c"), fc.boolean())
    .map((args) => (simulator: StoreSimulator) => simulator.editFile(...args)),
  { weight: 2, arbitrary: fc.constant((simulator: StoreSimulator) => simulator.startRequests()) },
  {
    weight: 4,
    arbitrary: fc.nat(9).map((index) => (simulator: StoreSimulator) => simulator.completeRequest(index)),
  },
  fc.constantFrom(
    (simulator: StoreSimulator) => simulator.store.invalidateRuns(),
    (simulator: StoreSimulator) => simulator.restart(),
    (simulator: StoreSimulator) => simulator.store.pruneStateBefore(simulator.store.data.revision),
  ),
);

test("no verdict is wrong and no work is lost in any order of edits, late results, cancellations and restarts", () => {
  const observedVerdicts = new Set();
  fc.assert(
    fc.property(fc.array(action, { maxLength: 60, size: "max" }), (actions) => {
      const simulator = new StoreSimulator();
      simulator.editFile("a", false);
      const getExpectedVerdict = () =>
        Object.keys(TARGET_INPUTS).some((target) => simulator.isFailing(target)) ? "failed" : "passed";
      const getVerdict = () =>
        computeVerdict(simulator.store.checkStates, {
          revision: simulator.store.data.revision,
          agentFilter: () => true,
        }).verdict;
      for (const applyAction of actions) {
        applyAction(simulator);
        observedVerdicts.add(getVerdict());
        expect([getExpectedVerdict(), "pending"]).toContain(getVerdict());
      }
      while (hasDueWork(simulator.checkState)) {
        simulator.startRequests();
        while (simulator.inFlight.length > 0) simulator.completeRequest(0);
      }
      expect(getVerdict()).toBe(getExpectedVerdict());
    }),
    { seed, numRuns: 500 },
  );
  expect(observedVerdicts).toEqual(new Set(["passed", "failed", "pending"]));
});

test("a failing target is rerun first after a change that does not select it", () => {
  const simulator = new StoreSimulator();
  simulator.editFile("c", true);
  for (let round = 0; round < 2; round++) {
    simulator.startRequests();
    simulator.completeRequest(0);
  }
  simulator.editFile("a", false);
  simulator.startRequests();
  simulator.completeRequest(0);
  expect(getDueTargets(simulator.checkState)).toEqual(["t3", "t1", "t2"]);
});
