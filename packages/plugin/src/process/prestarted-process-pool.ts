/** The options of a `PrestartedProcessPool`. */
interface PoolOptions<Process> {
  /** The number of idle processes after a refill. */
  size: number;
  /** Delays a refill, which leaves the CPU to the hook's reply and to the rerun of a failed test. */
  refillDelayMs: number;
  /** An idle process is stopped after this time. By default it never expires. */
  maxIdleMs?: number;
  stopProcess: (process: Process) => void;
  /** An idle process for which this returns false is discarded. */
  isRunning?: (process: Process) => boolean;
}

/**
 * Holds processes that have loaded a tool but no project code, so that a run does not wait for the tool's start-up.
 * Each process serves one run.
 */
export class PrestartedProcessPool<Process> {
  readonly #options: PoolOptions<Process>;
  /** The idle processes with their expiry timers, oldest first. */
  readonly #expiryTimers = new Map<Process, NodeJS.Timeout | undefined>();
  #refillTimer: NodeJS.Timeout | undefined;

  constructor(options: PoolOptions<Process>) {
    this.#options = options;
  }

  get idleCount(): number {
    return this.#listIdleProcesses().length;
  }

  /** Adds an idle process at once, regardless of `size`. */
  add(process: Process): void {
    const { maxIdleMs } = this.#options;
    const timer =
      maxIdleMs === undefined ? undefined : setTimeout(() => this.#stopProcess(process), maxIdleMs).unref();
    this.#expiryTimers.set(process, timer);
  }

  /**
   * Call it after a run. After `refillDelayMs`, calls `startProcess` for each missing process. It returns undefined
   * if it cannot start one, and must not throw.
   */
  scheduleRefill(startProcess: () => Process | undefined): void {
    this.cancelRefill();
    this.#refillTimer = setTimeout(() => {
      for (let missingCount = this.#options.size - this.idleCount; missingCount > 0; missingCount--) {
        const process = startProcess();
        if (process !== undefined) this.add(process);
      }
    }, this.#options.refillDelayMs).unref();
  }

  /** Call it before a run. The idle processes stay. */
  cancelRefill(): void {
    clearTimeout(this.#refillTimer);
  }

  /** Removes and returns the oldest idle process that satisfies `isUsable`. The caller then owns it. */
  take(isUsable: (process: Process) => boolean = () => true): Process | undefined {
    const process = this.#listIdleProcesses().find(isUsable);
    if (process !== undefined) this.#remove(process);
    return process;
  }

  /** Cancels a refill and stops the idle processes. The pool can be refilled afterwards. */
  stop(): void {
    this.cancelRefill();
    for (const process of this.#listIdleProcesses()) this.#stopProcess(process);
  }

  #listIdleProcesses(): Process[] {
    for (const process of this.#expiryTimers.keys())
      if (this.#options.isRunning?.(process) === false) this.#remove(process);
    return [...this.#expiryTimers.keys()];
  }

  #stopProcess(process: Process): void {
    this.#remove(process);
    this.#options.stopProcess(process);
  }

  #remove(process: Process): void {
    clearTimeout(this.#expiryTimers.get(process));
    this.#expiryTimers.delete(process);
  }
}
