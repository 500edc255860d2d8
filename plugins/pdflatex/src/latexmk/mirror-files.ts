// Selects the work tree files that a latexmk build may read.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import {
  readDirectoryEntries,
  listAncestorDirectories,
  isFile,
  isInside,
  readDirectoryNames,
  type Project,
  readText,
  logDiscardedError,
} from "@afteredit/plugin";
import { replaceExtension } from "../files.ts";
import type { LatexmkCommand } from "./settings.ts";

const SOURCE_FILE = /(\.(tex|ltx|cls|sty|def|cfg|clo|tikz|pgf|pdf_tex)|latexmkrc|\.rc)$/i;
const RESOURCE_FILE =
  /\.(bib|bst|[bcdl]bx|ist|mst|xdy|fd|ldf|lua|pdf|png|jpe?g|eps|ps|mps|svg|csv|tsv|dat|table|[ot]tf|ttc|pfb|tfm|vf|map|enc|icc|xmpdata)$/i;
const AUXILIARY_FILE =
  /\.(aux|bbl|bcf|blg|fls|fdb_latexmk|synctex(\.gz)?|run\.xml|xdv|toc|lo[aflt]|nav|snm|vrb|brf|idx|ind|ilg|gl[gos]|ac[nr]|alg|sl[gos]|nl[gos])$/;
/** Generated only if a `.tex` file or a build has the same stem. Otherwise it can be a listing. */
const AMBIGUOUS_FILE = /\.(log|out|dvi)$/;
const PARENT_PATH = /(?<![\w.])(?:\.\.\/)*\.\.(?:\/[^{}'"\\$#,:;*\r\n]*|(?=[}'":]))/g;
const WORD = /[^\s{}[\]()'"\\/,;:=<>|%$]+/g;
const BRACED_NAME = /[{/,]([^{}/,\n]{1,200})(?=[},])/g;

/**
 * Lists the files in `command.directory`, in `extraDirectories`, and at the `../` paths that their sources contain.
 * A file is included if git tracks it, its type is one that TeX reads, or a source names it. Auxiliary files of the
 * user's own builds are excluded.
 */
export async function listMirrorFiles(
  project: Project,
  command: LatexmkCommand,
  extraDirectories: string[] = [],
): Promise<string[]> {
  const files = new Set<string>();
  const args = new Set<string>();
  const visited = new Set<string>();

  const scanText = (text: string, baseDirectories: string[]): void => {
    for (const [word] of text.matchAll(WORD)) args.add(word);
    for (const [, name = ""] of text.matchAll(BRACED_NAME)) args.add(name.trim());
    for (const parentPath of new Set(text.match(PARENT_PATH))) {
      // In a shell command, the path ends at the first space.
      for (const path of new Set([parentPath.trim(), parentPath.replace(/\s.*/, "")]))
        for (const directory of new Set(baseDirectories)) visitPrefix(resolve(directory, path));
    }
  };
  const visitPrefix = (path: string): void => {
    if (!isInside(project.tree, path)) return;
    if (existsSync(path)) visitPath(path);
    if (path === project.tree) return;
    // TeX appends an extension, and a macro can complete a name.
    for (const name of readDirectoryNames(dirname(path)))
      if (name.startsWith(basename(path))) visitPath(join(dirname(path), name));
  };
  const visitPath = (path: string): void => {
    if (visited.has(path)) return;
    visited.add(path);
    if (!isFile(path)) return visitDirectory(path);
    files.add(path);
    if (SOURCE_FILE.test(path))
      scanText(readText(path), [dirname(path), command.directory, ...extraDirectories]);
  };
  const visitDirectory = (directory: string): void => {
    if (!isTraversable(directory)) return;
    for (const { name } of readDirectoryEntries(directory)) {
      const path = join(directory, name);
      if (name.startsWith(".") && !isFile(path)) hiddenDirectories.push(path);
      else visitPath(path);
    }
  };
  const hiddenDirectories: string[] = [];

  const searchPaths = ["TEXINPUTS", "BIBINPUTS", "BSTINPUTS"].map((name) => project.env[name] ?? "");
  scanText([...command.args, ...searchPaths].map((text) => `"${text}"`).join("\n"), [command.directory]);
  for (const directory of [command.directory, ...extraDirectories]) visitPath(directory);
  for (const directory of hiddenDirectories) if (args.has(basename(directory))) visitPath(directory);

  const trackedFiles = await listTrackedFiles(project, command.directory, [...files]);
  const hasDatabase = [...files].some((file) => file.endsWith(".bib"));
  const sourceNames = new Set(
    [...files].filter((file) => file.endsWith(".tex")).map((file) => basename(file)),
  );
  return [...files].filter((file) => {
    const { base, name, ext } = parse(file);
    // A submission can ship a .bbl instead of a database, and `xr` can read the .aux of a document that is elsewhere.
    if (ext === ".bbl") return args.has(base) || (!hasDatabase && trackedFiles.has(file));
    if (ext === ".aux") return args.has(name) && !sourceNames.has(`${name}.tex`) && trackedFiles.has(file);
    const isBuildProduct = sourceNames.has(`${name}.tex`) || files.has(replaceExtension(file, ".aux"));
    if (AUXILIARY_FILE.test(base)) return args.has(base) && !isBuildProduct;
    if (AMBIGUOUS_FILE.test(base) && isBuildProduct) return args.has(base);
    const isNamed = args.has(base) || args.has(name);
    return SOURCE_FILE.test(base) || RESOURCE_FILE.test(base) || trackedFiles.has(file) || isNamed;
  });
}

/** False for dependency directories, and for a symlink to one of its own ancestors. */
function isTraversable(directory: string): boolean {
  if (/^(\.git|node_modules)$/.test(basename(directory)) || isFile(join(directory, "pyvenv.cfg")))
    return false;
  if (!existsSync(directory) || !statSync(directory).isDirectory()) return false;
  const realDirectory = realpathSync(directory);
  if (realDirectory === directory) return true;
  return !listAncestorDirectories(dirname(directory)).some((ancestor) =>
    isInside(realDirectory, realpathSync(ancestor)),
  );
}

/** Empty outside a git repository. */
async function listTrackedFiles(project: Project, directory: string, files: string[]): Promise<Set<string>> {
  const cwd = files.every((file) => isInside(directory, file)) ? directory : project.tree;
  const result = await project
    .exec(["git", "ls-files", "-z", "--recurse-submodules"], { cwd })
    .catch(logDiscardedError);
  return new Set(result?.stdout.split("\0").map((name) => resolve(cwd, name)));
}
