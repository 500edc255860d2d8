import type { Change, Project, Selection } from "@afteredit/plugin";
import { CachingRunner } from "./reuse/caching-runner.ts";
import type { PytestOutcome } from "./run/outcomes.ts";
import type { PytestLauncher } from "./run/pytest-launcher.ts";
import { TestSelector } from "./select/test-selector.ts";
import { DEFAULT_SETTINGS, type PytestSettings } from "./select/test-files.ts";

/** Selects and runs the tests of one step of the project's command. */
export class StepRunner {
  readonly #project: Project;
  readonly #pytest: PytestLauncher;
  readonly #selector: TestSelector;
  readonly #cachingRunner: CachingRunner;
  #settings: PytestSettings | undefined;

  constructor(project: Project, pytest: PytestLauncher) {
    this.#project = project;
    this.#pytest = pytest;
    this.#selector = new TestSelector(project);
    this.#cachingRunner = new CachingRunner(pytest, project.tree);
  }

  async warm(): Promise<void> {
    this.#selector.select([], await this.#loadSettings());
  }

  async select(changes: Change[]): Promise<Selection[]> {
    this.#cachingRunner.recordChanges(changes);
    const settings = await this.#loadSettings();
    const markConfig = (change: Change): Change =>
      change.file === settings.configFile ? { ...change, config: true } : change;
    return this.#selector.select(changes.map(markConfig), settings);
  }

  async *run(
    targets: string[],
    signal: AbortSignal,
    reusable: ReadonlySet<string>,
  ): AsyncGenerator<PytestOutcome> {
    await this.#loadSettings(signal);
    yield* this.#cachingRunner.run(targets, signal, reusable, this.#selector.listFiles());
  }

  stop(): Promise<void> {
    return this.#pytest.stop();
  }

  /** If pytest cannot read its config, the default settings select some tests, whose run reports the cause. */
  async #loadSettings(signal?: AbortSignal): Promise<PytestSettings> {
    if (this.#settings) return this.#settings;
    for await (const event of this.#pytest.run(null, signal)) {
      if (!("settings" in event)) continue;
      this.#settings = event.settings;
      // The fork server has parsed this file, which can have any name under `-c`.
      if (event.settings.configFile) this.#project.restartOn([event.settings.configFile]);
    }
    return this.#settings ?? DEFAULT_SETTINGS;
  }
}
