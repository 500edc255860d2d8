import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { type Project, logDiscardedError } from "@afteredit/plugin";
import { BodyDurations } from "@afteredit/plugin/traces";
import type { TestProject } from "vitest/node";
import { getRunFiles, type RunFiles, type WorkerEvent } from "./run-files.ts";

const POLL_INTERVAL_MS = 50;
/** A body that runs this long after both its limit and the cancellation cannot be interrupted. */
const INTERRUPT_TIMEOUT_MS = 6000;
/** Below the minimum time that the core allows a reported body. */
const REPORT_LEAD_MS = 7000;

interface RunningBody {
  id: string;
  startMs: number;
}

/** The private members of `TestProject` for its global setup. */
interface GlobalSetupOwner {
  _globalSetups?: unknown[];
  _teardownGlobalSetup?: () => Promise<void>;
}

/** For one run: passes the cancellation to the workers, and merges their phases into the one that the core gets. */
export class RunMonitor {
  readonly #project: Project;
  readonly #globalSetupOwners: GlobalSetupOwner[];
  readonly #files: RunFiles;
  readonly #durations: BodyDurations;
  readonly #timer = setInterval(() => this.#poll(), POLL_INTERVAL_MS);
  readonly #stopped = new AbortController();
  readonly #decoder = new StringDecoder();
  /** By worker id, for the workers that are running a test file. */
  readonly #phases = new Map<string, RunningBody | "fixture">();
  #eventsDescriptor: number | undefined;
  #partialLine = "";
  #reportedBody: RunningBody | undefined;
  #cancelledAtMs = Infinity;
  #globalTeardown: Promise<void> | undefined;

  constructor(
    project: Project,
    { signal, startMs, projects }: { signal: AbortSignal; startMs: number; projects: TestProject[] },
  ) {
    this.#project = project;
    this.#globalSetupOwners = projects as unknown as GlobalSetupOwner[];
    this.#files = getRunFiles(project.cache);
    this.#durations = new BodyDurations(project.cache);
    ignoreDiskErrors(() => {
      for (const file of [this.#files.cancelled, this.#files.events]) rmSync(file, { force: true });
      writeFileSync(this.#files.startTime, String(startMs));
      this.#eventsDescriptor = openSync(this.#files.events, "w+");
    });
    const handleAbort = (): void => {
      this.#cancelledAtMs = performance.now();
      ignoreDiskErrors(() => writeFileSync(this.#files.cancelled, ""));
    };
    signal.addEventListener("abort", handleAbort, { signal: this.#stopped.signal });
  }

  /** Call it when all workers have stopped. */
  async stop(): Promise<void> {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#readEvents();
    this.#reportBody(undefined);
    if (this.#eventsDescriptor !== undefined) closeSync(this.#eventsDescriptor);
    // A test's name can contain a secret.
    ignoreDiskErrors(() => rmSync(this.#files.events, { force: true }));
    this.#durations.save();
    await this.#globalTeardown;
  }

  #poll(): void {
    this.#readEvents();
    this.#updatePhase();
  }

  #updatePhase(): void {
    const bodies = [...this.#phases.values()].filter((phase) => phase !== "fixture");
    if (bodies.length === 0 || bodies.length < this.#phases.size) return this.#reportBody(undefined);
    const deadlineMs = Math.max(
      ...bodies.map(({ id, startMs }) => startMs + this.#durations.getLimits(id).abandonMs),
    );
    const nowMs = performance.now();
    const hasGlobalSetup = this.#globalSetupOwners.some(({ _globalSetups: setups }) => setups?.length);
    if (!hasGlobalSetup || this.#cancelledAtMs === Infinity) {
      // With parallel workers the core sees only part of each body and underestimates its duration. It waits at least
      // `REPORT_LEAD_MS` after a report, so a slow body is reported that long before its own deadline.
      return this.#reportBody(deadlineMs - nowMs <= REPORT_LEAD_MS ? bodies[0] : undefined);
    }
    // A kill would skip the global teardown, so no body is reported until that has run.
    this.#reportBody(undefined);
    if (nowMs > Math.max(deadlineMs, this.#cancelledAtMs) + INTERRUPT_TIMEOUT_MS)
      this.#globalTeardown ??= this.#runGlobalTeardown();
  }

  async #runGlobalTeardown(): Promise<void> {
    for (const owner of this.#globalSetupOwners.toReversed()) {
      // A cancelled run reports no errors.
      await owner._teardownGlobalSetup?.().catch(logDiscardedError);
      owner._globalSetups = [];
    }
  }

  #readEvents(): void {
    if (this.#eventsDescriptor === undefined) return;
    const lines = (this.#partialLine + this.#decoder.write(readFileSync(this.#eventsDescriptor))).split("\n");
    this.#partialLine = lines.pop() ?? "";
    for (const line of lines) ignoreDiskErrors(() => this.#handleEvent(JSON.parse(line) as WorkerEvent));
  }

  #handleEvent(event: WorkerEvent): void {
    if ("durationMs" in event) this.#durations.record(event.id, event.durationMs);
    else if (event.phase === "idle") this.#phases.delete(event.workerId);
    else if (event.phase === "fixture") this.#phases.set(event.workerId, "fixture");
    else this.#phases.set(event.workerId, { id: event.id, startMs: performance.now() });
    this.#updatePhase();
  }

  #reportBody(body: RunningBody | undefined): void {
    if (body === this.#reportedBody) return;
    this.#reportedBody = body;
    this.#project.reportTestPhase(body ? { phase: "body", id: body.id } : { phase: "fixture" });
  }
}

/** On a full or read-only disk the tests still run. */
function ignoreDiskErrors(action: () => void): void {
  try {
    action();
  } catch (error) {
    // Without the run files, a cancelled test file runs to its end.
    logDiscardedError(error);
  }
}
