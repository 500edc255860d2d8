import { basename, dirname, join, sep } from "node:path";
import { type ProjectPaths, listAncestorDirectories, isInside } from "@afteredit/plugin";
import type { ModuleScan } from "./scan-python.ts";
import type { PytestSettings } from "./test-files.ts";

// Matches "a.b", the entry point "a.b:c", and the prefix of a computed name: "a.b.{}" or "a.b.".
const DOTTED_NAME = /^(\.*[\p{ID_Continue}]+(?:\.[\p{ID_Continue}]+)*)(:[\w.]+|\.(?:[{%].*)?)?$/u;
const FILE_NAME = /^\w+\.(pyi?|txt|json|ya?ml|toml|ini|cfg|csv|md|rst|html|xml|log|db|sql)$/;

/** Resolves a module's imports to the files that they execute. An ambiguous import resolves to all candidates. */
export class ImportResolver {
  readonly #files: Set<string>;
  readonly #worktreeRoot: string;
  readonly #importPath: Set<string>;
  readonly #standardModules: Set<string>;
  /** By module or package name: the directories that contain it. */
  readonly #directoriesByModule = new Map<string, Set<string>>();

  constructor(files: string[], { root, tree }: ProjectPaths, settings: PytestSettings) {
    this.#files = new Set(files.filter((file) => file.endsWith(".py")));
    this.#worktreeRoot = tree;
    this.#importPath = new Set([root, join(root, "src"), ...settings.importPath]);
    this.#standardModules = new Set(settings.standardModules);
    for (const file of this.#files) {
      for (const path of listAncestorDirectories(file.slice(0, -".py".length), tree).slice(0, -1)) {
        const directories = this.#directoriesByModule.get(basename(path)) ?? new Set();
        this.#directoriesByModule.set(basename(path), directories.add(dirname(path)));
      }
    }
  }

  resolveDependencies(file: string, { imports, strings, importsByName }: ModuleScan): string[] {
    const used = imports.flatMap((name) => {
      const isStar = name.endsWith("*");
      const found = this.#resolveImport(name, file);
      // A star import also imports the submodules that `__all__` names.
      return isStar ? [...found, ...this.#listSubmodules(found.at(-1))] : found;
    });
    for (const text of strings) {
      const [, name, rest = ""] = DOTTED_NAME.exec(text) ?? [];
      if (name === undefined || FILE_NAME.test(text)) continue;
      if (!(importsByName || rest !== "" || /\w\./.test(name))) continue;
      const found = this.#resolveImport(name, file);
      const submodules = this.#listSubmodules(found.at(-1));
      used.push(
        ...found,
        ...submodules.filter((path) => rest.startsWith(".") || basename(path) === "__main__.py"),
      );
    }
    return [...new Set([...used, ...this.findInAncestors(file, "__init__.py")])];
  }

  /** Returns the files called `name` in the directory of `file` and its ancestors. */
  findInAncestors(file: string, name: string): string[] {
    const paths = listAncestorDirectories(dirname(file), this.#worktreeRoot).map((directory) =>
      join(directory, name),
    );
    return paths.filter((path) => this.#files.has(path));
  }

  #resolveImport(name: string, importer: string): string[] {
    const dotCount = /^\.*/.exec(name)?.[0].length ?? 0;
    const parts = name.slice(dotCount).split(".");
    if (dotCount > 0)
      return this.#resolveFromDirectory(join(importer, ...Array<string>(dotCount).fill("..")), parts);

    const [topLevelName = ""] = parts;
    const directories = [...(this.#directoriesByModule.get(topLevelName) ?? [])];
    const outsidePackages = directories.filter(
      (directory) => !this.#files.has(join(directory, "__init__.py")),
    );
    // pytest adds the directory of a test, a conftest or their outermost package to `sys.path`, as Python does for
    // a script.
    const likelyFiles = directories
      .filter(
        (directory) =>
          this.#importPath.has(directory) ||
          (outsidePackages.includes(directory) && isInside(directory, importer)),
      )
      .flatMap((directory) => this.#resolveFromDirectory(directory, parts));
    if (likelyFiles.length > 0 || this.#standardModules.has(topLevelName)) return likelyFiles;
    // Editable installs and code that modifies `sys.path` can add any directory.
    return (outsidePackages.length > 0 ? outsidePackages : directories).flatMap((directory) =>
      this.#resolveFromDirectory(directory, parts),
    );
  }

  /**
   * Includes each parent package, which the import also executes. A namespace package has no `__init__.py` and
   * adds no file.
   */
  #resolveFromDirectory(directory: string, parts: string[]): string[] {
    const found = [];
    let path = directory;
    for (const part of parts) {
      path += sep + part;
      found.push(`${path}.py`, `${path}${sep}__init__.py`);
    }
    return found.filter((file) => this.#files.has(file));
  }

  #listSubmodules(file: string | undefined): string[] {
    if (file === undefined || basename(file) !== "__init__.py") return [];
    const directory = dirname(file);
    return [...this.#files].filter((path) => isInside(directory, path));
  }
}
