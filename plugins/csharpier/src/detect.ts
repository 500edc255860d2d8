import { basename, join } from "node:path";
import { type ProjectPaths, listAncestorDirectories, readDirectoryNames, readText } from "@afteredit/plugin";

const MANIFEST = "dotnet-tools.json";
export const ROOTS = ["*.{sln,slnx,csproj}", "Directory.*.props", ".csharpier{rc*,ignore}", MANIFEST];
const ROOT_MARKER = /\.(slnx?|csproj)$|^Directory\..*\.props$|^\.csharpier(rc|ignore)|^dotnet-tools\.json$/;

/** A CSharpier version that the project pins, as a local tool or as an MSBuild package. */
export interface PinnedVersion {
  package: "csharpier" | "csharpier.msbuild";
  version: string;
}

export function usesCsharpier({ root, tree }: ProjectPaths): boolean {
  const hasEntry = (directory: string, pattern: RegExp): boolean =>
    readDirectoryNames(directory).some((name) => pattern.test(name));
  const configuresCsharpier = (directory: string): boolean =>
    readPinnedVersion(directory) !== undefined || hasEntry(directory, /^\.csharpier(rc|ignore)/);
  if (basename(root) === ".config") return false;
  if (configuresCsharpier(root)) return true;
  // A directory with only .config/dotnet-tools.json has no root marker, so its topmost descendant with one is the
  // project.
  const ancestors = listAncestorDirectories(root, tree).slice(1);
  const ancestorsUpToConfig = ancestors.slice(0, ancestors.findIndex(configuresCsharpier) + 1);
  return (
    ancestorsUpToConfig.length > 0 &&
    !ancestorsUpToConfig.some((directory) => hasEntry(directory, ROOT_MARKER))
  );
}

/** Returns the files in `directory` that may pin a version. */
export function listPinFiles(directory: string): string[] {
  const projects = readDirectoryNames(directory).filter((name) =>
    /\.csproj$|^Directory\.\w+\.(props|targets)$/.test(name),
  );
  return [join(".config", MANIFEST), MANIFEST, ...projects].map((name) => join(directory, name));
}

export function readPinnedVersion(directory: string): PinnedVersion | undefined {
  for (const file of listPinFiles(directory)) {
    const text = readText(file);
    const toolVersion = /"csharpier"\s*:\s*\{[^}]*"version"\s*:\s*"([^"]+)"/i.exec(text)?.[1];
    if (toolVersion !== undefined) return { package: "csharpier", version: toolVersion };
    const element = /<\w*Package\w+\s[^>]*"CSharpier\.MsBuild"[^>]*>/i.exec(
      text.replace(/<!--[^]*?-->/g, ""),
    );
    const version = /Version="\[?(\d[^"\]]*)/.exec(element?.[0] ?? "")?.[1];
    if (version !== undefined) return { package: "csharpier.msbuild", version };
  }
  return undefined;
}
