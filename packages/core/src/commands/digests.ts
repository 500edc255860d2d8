import { dirname, join, relative, resolve } from "node:path";
import { computeDigest, computeFingerprint, isFile, isInside, logDiscardedError } from "@afteredit/plugin";
import { listWatchedFiles } from "../worktree/scan-worktree.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { COMMAND_FILE_NAMES } from "./command-check.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { createCommandLookup } from "./command-cache.ts";

const directoriesBySetup = new WeakMap<ResolvedConfig, Promise<string[]>>();
/** latexmk evaluates these as Perl, so only their content is compared. */
const RC_FILE_NAMES = ["latexmkrc", ".latexmkrc"];
const isCommandFile = createGlobMatcher(
  [...COMMAND_FILE_NAMES, ...RC_FILE_NAMES].map((name) => `**/${name}`),
);

/** Returns the work tree's root and each directory with a file that can declare commands, the root first. */
export async function listCommandDirectories(setup: ResolvedConfig): Promise<string[]> {
  const files = (await listWatchedFiles(setup)).filter(
    (file) => isCommandFile(relative(setup.worktreeRoot, file)) && setup.isWatched(file),
  );
  return [...new Set([setup.worktreeRoot, ...files.map((file) => dirname(file)).sort()])];
}

/**
 * Returns a digest of what each default command runs, by a label such as `script "test" in package.json`. It covers
 * nested scripts, declared variables, and the project's script files that a step names. The first call lists the work
 * tree; each later one costs a few `stat` calls per directory that declares commands.
 */
export async function getCommandDigests(setup: ResolvedConfig): Promise<Map<string, string>> {
  const directories =
    directoriesBySetup.get(setup) ??
    listCommandDirectories(setup).catch((error: unknown) => {
      logDiscardedError(error);
      return [setup.worktreeRoot];
    });
  directoriesBySetup.set(setup, directories);
  const lookUpDirectory = createCommandLookup(setup, {});
  const commands = (await directories).flatMap((directory) => lookUpDirectory(directory).commands);
  const digests = new Map(
    commands
      .filter(({ isDefault, kind, sourceType }) => isDefault && kind !== "build" && sourceType !== "config")
      .map((command) => [
        getCommandLabel(setup.worktreeRoot, command),
        computeDigest(JSON.stringify(command.steps.map((step) => describeStep(setup.worktreeRoot, step)))),
      ]),
  );
  const rcFiles = (await directories).flatMap((directory) =>
    RC_FILE_NAMES.map((name) => join(directory, name)),
  );
  for (const file of rcFiles.filter(isFile))
    digests.set(toWorktreePath(setup.worktreeRoot, file), computeFingerprint(file).digest);
  return digests;
}

/** Returns `command.source` with the file's path from the work tree's root. */
export function getCommandLabel(worktreeRoot: string, { source, file }: ProjectCommand): string {
  return `${source.slice(0, source.lastIndexOf(" in "))} in ${toWorktreePath(worktreeRoot, file)}`;
}

function describeStep(
  worktreeRoot: string,
  { scriptText, calledText, env, hasEnvFile, asWritten, directory }: Step,
): unknown {
  // `sh scripts/test.sh` and `./scripts/test` name their script in the first two words.
  const scripts = asWritten.words
    .slice(0, /^(sh|bash|zsh)$/.test(asWritten.words[0] ?? "") ? 2 : 1)
    .map((word) => resolve(directory, word))
    .filter((path) => isInside(worktreeRoot, path) && isFile(path));
  // The values of an env file are secrets, and the user's to change.
  const variables = hasEnvFile
    ? []
    : Object.entries(env).filter(([name]) => !name.startsWith("npm_package_"));
  return [
    scriptText,
    calledText,
    directory,
    variables,
    scripts.map((path) => computeFingerprint(path).digest),
  ];
}
