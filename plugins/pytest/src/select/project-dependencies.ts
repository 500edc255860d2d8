import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type ProjectPaths, readDirectoryNames, logDiscardedError } from "@afteredit/plugin";
import { scanPython } from "./scan-python.ts";

/**
 * Returns the other projects that contain a module that this project names. The import graph refines this
 * over-approximation.
 */
export async function findProjectDependencies(
  project: ProjectPaths & { files: string[]; others: string[] },
): Promise<string[]> {
  const referencedNames = new Set<string>();
  for (const file of project.files.filter((path) => path.endsWith(".py"))) {
    const { imports, strings, importsByName } = scanPython(
      await readFile(file, "utf8").catch((error: unknown) => {
        logDiscardedError(error);
        return "";
      }),
    );
    const names = [...imports, ...strings.filter((text) => importsByName || text.includes("."))];
    for (const name of names) for (const part of name.split(".")) referencedNames.add(part);
  }
  return project.others.filter((other) => {
    const moduleNames = [".", "src", "lib", "python"].flatMap((base) =>
      readDirectoryNames(join(other, base)),
    );
    return [basename(other), ...moduleNames].some((name) => referencedNames.has(name.replace(/\.py$/, "")));
  });
}
