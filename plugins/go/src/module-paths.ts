import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { listAncestorDirectories, readText } from "@afteredit/plugin";

const LOCAL_PATH = /(?:^[ \t]*(?:use\s+)?|=>\s*)(?:"([./][^"]*)"|`([./][^`]*)`|([./][^\s)]*))/gm;

/** Returns the directories in the `use` and `replace` directives of `text`, a go.work or go.mod file. */
export function parseLocalPaths(text: string): string[] {
  const code = text.replace(/\/\/.*/g, "").replace(/\buse\s*\(/g, "\n");
  return [...code.matchAll(LOCAL_PATH)].map(([, quoted, raw, bare]) => quoted ?? raw ?? bare ?? "");
}

/** Returns the directories of the other local modules that the module at `root` can import. */
export function findLocalModules(root: string): string[] {
  const readLocalPaths = (file: string): string[] =>
    parseLocalPaths(readText(file)).map((path) => resolve(dirname(file), path));
  const workspace = findNearestDirectory(root, "go.work");
  const members = workspace === undefined ? [] : readLocalPaths(join(workspace, "go.work"));
  const replaced = [root, ...members].flatMap((directory) => readLocalPaths(join(directory, "go.mod")));
  return [...new Set([...members, ...replaced])].filter((directory) => directory !== root);
}

/** Returns the import path of `directory`, which may have been deleted. */
export function resolveImportPath(directory: string): string | undefined {
  const root = findNearestDirectory(directory, "go.mod");
  const name = root && /^[ \t]*module\s+"?([^\s"]+)/m.exec(readText(join(root, "go.mod")))?.[1];
  return root && name && posix.join(name, ...relative(root, directory).split(sep));
}

/** Converts `target` to a package pattern relative to the module directory `root`. */
export function formatPackagePattern(root: string, target: string): string {
  if (!isAbsolute(target)) return target;
  return target === root ? "." : `./${relative(root, target).split(sep).join("/")}`;
}

function findNearestDirectory(directory: string, name: string): string | undefined {
  return listAncestorDirectories(directory).find((ancestor) => existsSync(join(ancestor, name)));
}
