import type { GoModule } from "./graph/go-module.ts";

/** Fills Go's build cache in the background. It is paused during a check run, which compiles the same packages. */
export class CacheWarmer {
  readonly #module: GoModule;
  readonly #args: string[];
  #state: "idle" | "requested" | "done" = "idle";
  #abortController: AbortController | undefined;
  #commandExit = Promise.resolve();

  constructor(module: GoModule, args: string[]) {
    this.#module = module;
    this.#args = args;
  }

  async start(): Promise<void> {
    if (this.#state !== "idle") return;
    await this.#module.loadGraph();
    this.#state = "requested";
    this.resume();
  }

  /** Aborts the background command, and resolves when it has exited. */
  pause(): Promise<void> {
    this.#abortController?.abort();
    this.#abortController = undefined;
    return this.#commandExit;
  }

  resume(): void {
    if (this.#state !== "requested" || this.#abortController) return;
    const abortController = (this.#abortController = new AbortController());
    const handleExit = (): void => {
      if (!abortController.signal.aborted) this.#state = "done";
    };
    // Errors are ignored, because the next check run reports them.
    this.#commandExit = this.#module
      .compile(this.#args, "all", abortController.signal)
      .then(handleExit, handleExit);
  }

  stop(): Promise<void> {
    this.#state = "done";
    return this.pause();
  }
}
