import { dirname, resolve } from "node:path";
import { readText } from "@afteredit/plugin";
import { PROJECT_FILE } from "../walk-files.ts";
import { parseElements } from "../xml.ts";

/** Returns the projects that `dotnet test entryFile` tests. */
export function readProjectPaths(entryFile: string): string[] {
  if (PROJECT_FILE.test(entryFile)) return [entryFile];
  const text = readText(entryFile);
  const resolveFrom = (file: string, path: string): string =>
    resolve(dirname(file), path.replaceAll("\\", "/"));
  if (entryFile.endsWith(".slnf")) {
    const { path, projects } = (JSON.parse(text) as { solution: { path: string; projects: string[] } })
      .solution;
    return projects.map((project) => resolveFrom(resolveFrom(entryFile, path), project));
  }
  const paths = entryFile.endsWith(".slnx")
    ? parseElements(text.trimStart()).flatMap(
        ({ name, attributes }) => (name === "Project" && attributes.Path) || [],
      )
    : [...text.matchAll(/^\s*Project\(.*?\)\s*=\s*"[^"]*"\s*,\s*"([^"]*)"/gm)].map(([, path = ""]) => path);
  return paths.map((path) => resolveFrom(entryFile, path));
}
