// Detects a stale restore. After a package reference changes, `dotnet build --no-restore` silently uses the old
// packages.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { readText, logDiscardedError } from "@afteredit/plugin";
import { isDeepStrictEqual } from "node:util";

interface RestoreSpec {
  restore: {
    outputPath?: string;
    projectStyle?: string;
    frameworks?: Record<string, { projectReferences?: object }>;
  };
  frameworks?: Record<string, { dependencies?: object; centralPackageVersions?: object }>;
}

const RESTORE_OUTPUT = /^project\.(assets\.json|nuget\.cache)$|\.nuget\.(g\.(props|targets)|dgspec\.json)$/;

/** Whether each project in NuGet's `graphFile` has the same dependencies as at its last restore. */
export function isRestored(graphFile: string): boolean {
  return readRestoreSpecs(graphFile).every(([path, spec]) => {
    const { outputPath = "", projectStyle } = spec.restore;
    if (projectStyle !== "PackageReference") return true;
    const previousSpec = readRestoreSpecs(join(outputPath, `${basename(path)}.nuget.dgspec.json`)).find(
      ([other]) => other === path,
    );
    return (
      previousSpec !== undefined &&
      isDeepStrictEqual(listDependencies(previousSpec[1]), listDependencies(spec))
    );
  });
}

/** Backs up the restore outputs, which a failed restore overwrites. Returns a function that writes them back. */
export function backUpRestoreOutputs(graphFile: string): () => void {
  const directories = readRestoreSpecs(graphFile).flatMap(([, { restore }]) => restore.outputPath ?? []);
  const saved = directories
    .filter((directory) => existsSync(directory))
    .flatMap((directory) =>
      readdirSync(directory)
        .filter((name) => RESTORE_OUTPUT.test(name))
        .map((name) => join(directory, name)),
    )
    .map((file) => ({ file, bytes: readFileSync(file) }));
  return () => saved.forEach(({ file, bytes }) => writeFileSync(file, bytes));
}

/**
 * Returns restore arguments whose only source is an empty directory, which limits NuGet to its local package
 * cache.
 */
export function createOfflineRestoreArgs(cache: string): string[] {
  const emptyDirectory = join(cache, "no-packages");
  mkdirSync(emptyDirectory, { recursive: true });
  const properties = ["NuGetAudit=false", "RestoreLockedMode=true", "RestoreAdditionalProjectSources="];
  return [
    "-t:Restore",
    `-p:RestoreSources="${emptyDirectory}"`,
    ...properties.map((property) => `-p:${property}`),
  ];
}

/**
 * Whether `sdk` (`name/version`) is in the package cache. Otherwise MSBuild downloads it on loading the project,
 * even without a restore.
 */
export function isSdkInstalled(sdk: string): boolean {
  const packages = process.env.NUGET_PACKAGES ?? join(homedir(), ".nuget", "packages");
  return existsSync(join(packages, sdk.toLowerCase()));
}

function readRestoreSpecs(file: string): [string, RestoreSpec][] {
  try {
    return Object.entries((JSON.parse(readText(file)) as { projects: Record<string, RestoreSpec> }).projects);
  } catch (error) {
    logDiscardedError(error);
    return [];
  }
}

function listDependencies({ frameworks = {}, restore }: RestoreSpec): unknown {
  return Object.entries(frameworks).map(([name, { dependencies, centralPackageVersions }]) => [
    name,
    dependencies,
    centralPackageVersions,
    restore.frameworks?.[name]?.projectReferences,
  ]);
}
