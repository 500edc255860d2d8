import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { FileWatch, type ProjectPaths, isInside, logDiscardedError } from "@afteredit/plugin";

interface Listing {
  files: string[];
  directories: string[];
}

const SKIPPED_DIRECTORY = /^(\..*|node_modules|__pycache__|site-packages|.*\.egg-info)$/;
const ENVIRONMENT_MARKERS = new Set(["pyvenv.cfg", "conda-meta"]);

/** Lists the files of the work tree, including git-ignored ones, because generated code can be imported. */
export class FileIndex {
  files: string[] = [];
  readonly #projectPaths: ProjectPaths;
  readonly #watch = new FileWatch();
  readonly #listings = new Map<string, Listing>();

  constructor(projectPaths: ProjectPaths) {
    this.#projectPaths = projectPaths;
  }

  /** Rereads only the directories that changed. `files` keeps its identity if no file was added or deleted. */
  refresh(): void {
    for (const directory of this.#watch.poll())
      this.#listings.set(directory, listDirectory(directory, this.#projectPaths));
    const files: string[] = [];
    const directories = [this.#projectPaths.tree];
    for (const directory of directories) {
      this.#watch.track(directory);
      const listing = this.#listings.get(directory) ?? listDirectory(directory, this.#projectPaths);
      this.#listings.set(directory, listing);
      for (const file of listing.files) files.push(file);
      for (const subdirectory of listing.directories) directories.push(subdirectory);
    }
    if (files.length !== this.files.length || files.some((file, index) => file !== this.files[index]))
      this.files = files;
  }
}

function listDirectory(directory: string, { root }: ProjectPaths): Listing {
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(directory, { withFileTypes: true });
  } catch (error) {
    // The directory was deleted or is unreadable.
    logDiscardedError(error);
  }
  // Skips virtual environments, except one that contains the project, as after `python -m venv .`.
  if (!isInside(directory, root) && entries.some(({ name }) => ENVIRONMENT_MARKERS.has(name))) entries = [];
  const getSortedPaths = (subset: Dirent[]): string[] =>
    subset.map(({ name }) => join(directory, name)).sort();
  return {
    files: getSortedPaths(entries.filter((entry) => !entry.isDirectory())),
    directories: getSortedPaths(
      entries.filter((entry) => entry.isDirectory() && !SKIPPED_DIRECTORY.test(entry.name)),
    ),
  };
}
