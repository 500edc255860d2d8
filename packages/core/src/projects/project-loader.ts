import PQueue from "p-queue";
import type { PluginCatalog } from "../config/locate-plugin.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { loadResolvedConfig } from "./load-resolved-config.ts";
import { ProjectIndex } from "./project-index.ts";

/** Holds the `ProjectIndex` of the current config. Serializes its users, so a reload never happens during a scan. */
export class ProjectLoader {
  readonly #worktreeRoot: string;
  readonly #catalog: PluginCatalog;
  readonly #queue = new PQueue({ concurrency: 1 });
  #projects: ProjectIndex | undefined;

  constructor(worktreeRoot: string, catalog: PluginCatalog) {
    this.#worktreeRoot = worktreeRoot;
    this.#catalog = catalog;
  }

  /** The config of the last load, if that succeeded. It may be outdated. */
  get lastConfig(): ResolvedConfig | undefined {
    return this.#projects?.resolvedConfig;
  }

  /** Throws `UserError` if the config is invalid. */
  loadConfig(): Promise<ResolvedConfig> {
    return this.withProjects(({ resolvedConfig }) => resolvedConfig);
  }

  /** Like `withLock`, but first reloads an outdated config. Throws `UserError` if the config is invalid. */
  withProjects<T>(action: (projects: ProjectIndex) => T | Promise<T>): Promise<T> {
    return this.withLock(async () => {
      if (this.#projects?.resolvedConfig.isOutdated()) this.#projects = undefined;
      this.#projects ??= new ProjectIndex(await loadResolvedConfig(this.#worktreeRoot, this.#catalog));
      return action(this.#projects);
    });
  }

  /** Runs `action` after all earlier actions. It must not call this object, which would deadlock. */
  withLock<T>(action: () => T | Promise<T>): Promise<T> {
    return this.#queue.add(async () => action());
  }
}
