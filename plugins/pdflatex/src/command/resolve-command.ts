// Decides which command builds a document: a declared step, latexmk with an rc file, or the engine alone.
import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  computeDigest,
  listAncestorDirectories,
  isFile,
  readDirectoryNames,
  type Project,
} from "@afteredit/plugin";
import { computeDigests, readJson } from "../files.ts";
import { Mirror } from "../latexmk/mirror.ts";
import { listMirrorFiles } from "../latexmk/mirror-files.ts";
import { evaluateSettings, type LatexmkCommand } from "../latexmk/settings.ts";
import { type Engine, ENGINES, LATEXMK_ENGINE_FLAGS } from "../source/engines.ts";
import { readOutline } from "../source/outline.ts";
import { findRcFile } from "../source/rc-file.ts";
import { type DeclaredCommand, parseSteps } from "./parse-steps.ts";

export interface BuildCommand {
  /** TeX's working directory, unless latexmk changes it for `-cd`. */
  directory: string;
  /** Set if the project's configuration needs latexmk. */
  latexmk?: LatexmkCommand;
  /** Set if the project's command only selects the engine. */
  engine?: Engine;
}

export async function resolveBuildCommand(project: Project, document: string): Promise<BuildCommand> {
  for (const declared of parseSteps(project.steps)) {
    const { executable, directory, args } = declared;
    const latexmk = { executable, directory, args, isDeclared: true };
    const documents =
      declared.documents.length > 0 ? declared.documents : await readDefaultFiles(project, latexmk);
    if (!documents.includes(document)) continue;
    const engine = getPlainEngine(project, declared, document);
    return engine ? { directory: dirname(document), engine } : { directory, latexmk };
  }

  const documentDirectory = dirname(document);
  const directory = listAncestorDirectories(documentDirectory, project.tree).find(findRcFile);
  if (directory === undefined) return { directory: documentDirectory };
  const latexmk: LatexmkCommand = { executable: "latexmk", directory, args: [], isDeclared: false };
  if (directory === documentDirectory) return { directory, latexmk };
  const defaultFiles = await readDefaultFiles(project, latexmk);
  if (defaultFiles.includes(document)) return { directory, latexmk };
  // The rc file belongs to other documents, and this one is independent, such as a standalone figure.
  if (defaultFiles.length > 0) return { directory: documentDirectory };
  // The user names the document on the command line. Its `\input` paths show whether that is with `-cd`.
  const needsRcDirectory = readOutline(document, directory).size > readOutline(document).size;
  return { directory, latexmk: { ...latexmk, args: needsRcDirectory ? [] : ["-cd"] } };
}

/** Returns the engine if `command` is equivalent to running it with no options in the directory of `document`. */
function getPlainEngine({ env }: Project, command: DeclaredCommand, document: string): Engine | undefined {
  const { executable, directory, args } = command;
  const { HOME = "", XDG_CONFIG_HOME = join(HOME, ".config") } = env;
  const hasRcFile =
    [directory, HOME].some(findRcFile) || isFile(join(XDG_CONFIG_HOME, "latexmk", "latexmkrc"));
  if (executable !== "latexmk" || (hasRcFile && !args.includes("-norc"))) return undefined;
  if (directory !== dirname(document) && !args.includes("-cd")) return undefined;
  const flags = args.filter((argument) => !/^-(norc|cd|bibtex|no-shell-escape)$/.test(argument));
  const selectsOnly = (engine: Engine): boolean =>
    flags.length > 0 && flags.every((flag) => flag === LATEXMK_ENGINE_FLAGS[engine] || flag === `-${engine}`);
  return ENGINES.find(selectsOnly);
}

/** Returns the existing documents that `command` builds when it names none. Cached, because selection needs it. */
async function readDefaultFiles(project: Project, command: LatexmkCommand): Promise<string[]> {
  const cachePath = join(project.cache, `default-files-${computeDigest(JSON.stringify(command))}`);
  const computeKey = (rcFiles: string[]): string => {
    const sources = [command.directory, project.root]
      .flatMap(readDirectoryNames)
      .filter((name) => name.endsWith(".tex"));
    return JSON.stringify([findRcFile(command.directory), computeDigests(rcFiles), sources]);
  };
  const cached = readJson(`${cachePath}.json`) as
    { key: string; rcFiles: string[]; defaultFiles: string[] } | undefined;
  if (cached && cached.key === computeKey(cached.rcFiles)) return cached.defaultFiles;

  const mirror = new Mirror(project, cachePath);
  try {
    await mirror.synchronize(await listMirrorFiles(project, command));
    const { rcFiles, defaultFiles } = await evaluateSettings(project, mirror, command);
    writeFileSync(`${cachePath}.json`, JSON.stringify({ key: computeKey(rcFiles), rcFiles, defaultFiles }));
    return defaultFiles;
  } finally {
    rmSync(cachePath, { recursive: true, force: true });
  }
}
