// latexmk runs in a copy of the sources, because rc rules and shell escape write relative to the working directory.
import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { type Fingerprint, computeFingerprint, isInside, type Project } from "@afteredit/plugin";
import { createParentDirectory } from "../build/build-directory.ts";
import { readJson } from "../files.ts";

/** By work tree path, the content that was copied or, for a guarded file, linked. */
type Manifest = Record<string, Fingerprint & { isLinked: boolean }>;

export class Mirror {
  /** The counterpart of the work tree's root. */
  readonly root: string;
  readonly #worktreeRoot: string;
  readonly #manifestFile: string;
  readonly #isGuarded: Project["isGuarded"];
  #manifest: Manifest;

  constructor({ tree, isGuarded }: Project, directory: string) {
    mkdirSync(directory, { recursive: true });
    // TeX and Perl report the real path of their working directory.
    this.root = join(realpathSync(directory), "tree");
    this.#worktreeRoot = tree;
    this.#isGuarded = isGuarded;
    this.#manifestFile = join(directory, "manifest.json");
    this.#manifest = (readJson(this.#manifestFile) ?? {}) as Manifest;
  }

  /** Maps a work tree path. Other paths are returned unchanged. */
  toMirrorPath(path: string): string {
    const isMapped = isInside(this.#worktreeRoot, path) && !isInside(this.root, path);
    return isMapped ? join(this.root, relative(this.#worktreeRoot, path)) : path;
  }

  /** Maps a mirror path. Other paths are returned unchanged. */
  toWorktreePath(path: string): string {
    return isInside(this.root, path) ? join(this.#worktreeRoot, relative(this.root, path)) : path;
  }

  /** Returns the work tree file that `path` is, or is a copy of. Undefined for a generated or installed file. */
  findSource(path: string): string | undefined {
    const file = this.toWorktreePath(path);
    if (!isInside(this.root, path)) return isInside(this.#worktreeRoot, path) ? path : undefined;
    return file in this.#manifest ? file : undefined;
  }

  /** Deletes all copies and generated files. */
  clear(): void {
    rmSync(this.#manifestFile, { force: true });
    rmSync(this.root, { recursive: true, force: true });
    this.#manifest = {};
  }

  /** Copies those of `files` that changed. Starts empty if a file was removed, since its products would be stale. */
  async synchronize(files: string[]): Promise<{ isCold: boolean; hasChanges: boolean }> {
    const fileSet = new Set(files);
    const previousFiles = Object.keys(this.#manifest);
    const isCold = previousFiles.length === 0 || previousFiles.some((file) => !fileSet.has(file));
    if (isCold) this.clear();
    // An interrupted synchronization leaves no manifest, so the next one starts empty.
    rmSync(this.#manifestFile, { force: true });
    let hasChanges = isCold;
    for (const file of files) {
      const previous = this.#manifest[file];
      const current = { ...computeFingerprint(file, previous), isLinked: await this.#isGuarded(file) };
      const isOutdated = current.digest !== previous?.digest || current.isLinked !== previous.isLinked;
      if (isOutdated || !existsSync(this.toMirrorPath(file))) {
        this.#addFile(file, current.isLinked);
        hasChanges = true;
      }
      this.#manifest[file] = current;
    }
    // Documents and rc files read the commit id from it.
    const gitPath = join(this.#worktreeRoot, ".git");
    const gitLink = createParentDirectory(this.toMirrorPath(gitPath));
    if (isCold && existsSync(gitPath) && process.platform !== "win32") symlinkSync(gitPath, gitLink);
    writeFileSync(this.#manifestFile, JSON.stringify(this.#manifest));
    return { isCold, hasChanges };
  }

  #addFile(file: string, isLinked: boolean): void {
    const copy = createParentDirectory(this.toMirrorPath(file));
    const previousMs = lstatSync(copy, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    rmSync(copy, { recursive: true, force: true });
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return;
    // On Windows, a symlink needs a privilege.
    if (isLinked) return (process.platform === "win32" ? linkSync : symlinkSync)(file, copy);
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    // Custom dependencies compare mtimes. latexmk assumes equal content for an equal size and mtime in whole seconds.
    const mtimeSeconds = Math.max(stats.mtimeMs / 1000, Math.floor(previousMs / 1000) + 1);
    utimesSync(copy, stats.atime, mtimeSeconds);
  }
}
