import { join } from "node:path";
import { readDirectoryEntries, FileWatch } from "@afteredit/plugin";
import { TOOL_CONFIG_NAMES } from "./config-names.ts";
import type { ProjectConfig } from "./jest-api.ts";

const IGNORED_DIRECTORIES = new Set(["node_modules", ".git", ".hg", ".sl"]);

/** Watches the directories below jest's roots. One `stat` per directory determines whether jest must crawl again. */
export class DirectoryWatch {
  readonly configFiles: string[] = [];
  readonly #watch = new FileWatch();
  #hasChanged = false;

  constructor(configs: ProjectConfig[]) {
    const directories = new Set(configs.flatMap(({ roots }) => roots));
    const ignored = configs.map(({ modulePathIgnorePatterns }) =>
      modulePathIgnorePatterns.map((text) => new RegExp(text)),
    );
    const isIgnored = (path: string): boolean =>
      ignored.every((patterns) => patterns.some((pattern) => pattern.test(path)));
    for (const directory of directories) {
      this.#watch.track(directory);
      for (const entry of readDirectoryEntries(directory)) {
        const path = join(directory, entry.name);
        if (entry.isDirectory()) {
          if (!IGNORED_DIRECTORIES.has(entry.name) && !isIgnored(path)) directories.add(path);
        } else if (entry.name === "package.json") this.#watch.track(path);
        else if (TOOL_CONFIG_NAMES.test(entry.name)) this.configFiles.push(path);
      }
    }
  }

  hasChanged(): boolean {
    return (this.#hasChanged ||= this.#watch.poll().length > 0);
  }
}
