import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { computeDigest, readDirectoryEntries, FileCache, readText } from "@afteredit/plugin";
import { findLocalModules } from "../module-paths.ts";

export interface SourceInfo {
  headerDigest: string;
  /** The string literals that could be a path fragment, excluding import paths. */
  strings: string[];
  /** True if the file may build or run code of the module that it does not import. */
  runsUntracedCode: boolean;
  /** The expression of its `//go:build` line, or empty. */
  constraint: string;
  /** True if the mtime was set back, so an edit may have preserved both mtime and size. */
  isBackdated: boolean;
}

// Go trusts an mtime only when it is at least two seconds old.
const BACKDATED_THRESHOLD_MS = 1000;
const IMPORTS = /^import\s*(?:\([^)]*\)|.*)/gm;
const STRING = /(?<=")[^"\n]{1,200}(?=")|(?<=`)[^`\n]{1,200}(?=`)/g;
const STARTS_PROGRAMS = /"(os\/exec|[^"\n]*\/(execabs|icmd))"/;
const BUILD_COMMAND = /^(go|make|sh|bash|build|run)$|\.sh$/;
const LOADS_PACKAGES = /"(plugin|[^"\n]*\/(go\/packages|gexec|testscript))"/;

/**
 * Returns a superset of what `go list` reads from `text`: constraints, package clause, imports and embed
 * directives.
 */
export function extractHeader(text: string): string {
  const lastClauseIndex =
    [...text.matchAll(/(?:^|;|\*\/)[ \t\uFEFF]*(?:import|package)\b/gm)].at(-1)?.index ?? 0;
  const rest = text
    .slice(lastClauseIndex)
    .replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (comment) => " ".repeat(comment.length));
  const end = /^(?:func|type|var|const)\b/m.exec(rest)?.index ?? rest.length;
  return [text.slice(0, lastClauseIndex + end), ...(text.match(/\/\/go:embed.*/g) ?? [])].join("\n");
}

/** Detects whether the import graph may have changed, with one `stat` for each Go file. */
export class SourceIndex {
  sources = new Map<string, SourceInfo>();
  // `isBackdated` can change without the content.
  readonly #cache = new FileCache(readSourceInfo, { byContent: false });

  /**
   * Rescans the module at `root` and its local dependencies. Returns a digest that changes whenever the graph
   * does.
   */
  async refresh(root: string): Promise<string> {
    const modules = [root, ...findLocalModules(root)];
    const sources = new Map<string, SourceInfo>();
    const directories = [...modules];
    for (const directory of directories) {
      const entries = readDirectoryEntries(directory).filter(
        ({ name }) => !/^[._]|^(testdata|vendor)$/.test(name),
      );
      if (!modules.includes(directory) && entries.some(({ name }) => name === "go.mod")) continue;
      for (const entry of entries) {
        const path = join(directory, entry.name);
        if (entry.name.endsWith(".go") && !entry.isDirectory()) sources.set(path, this.#cache.get(path));
        else if (entry.isDirectory() && entry.name !== "node_modules" && !modules.includes(path))
          directories.push(path);
      }
      await yieldToEventLoop();
    }
    this.sources = sources;
    this.#cache.prune(sources);
    const manifests = modules.flatMap((directory) => [
      join(directory, "go.mod"),
      join(directory, "vendor/modules.txt"),
    ]);
    const headerDigests = [...sources].map(([file, { headerDigest }]) => file + headerDigest);
    return computeDigest(JSON.stringify([manifests.map(readText), headerDigests]));
  }
}

function readSourceInfo(file: string): SourceInfo {
  const text = readText(file);
  const { ctimeMs = 0, mtimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
  const strings = [...new Set(text.replace(IMPORTS, "").match(STRING))];
  const runsBuildCommand = STARTS_PROGRAMS.test(text) && strings.some((text) => BUILD_COMMAND.test(text));
  return {
    headerDigest: computeDigest(extractHeader(text)),
    strings,
    runsUntracedCode: runsBuildCommand || LOADS_PACKAGES.test(text),
    constraint: /^\uFEFF?\/\/go:build (.*)/m.exec(text)?.[1] ?? "",
    isBackdated: ctimeMs - mtimeMs > BACKDATED_THRESHOLD_MS,
  };
}
