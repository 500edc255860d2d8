import { basename, dirname, join } from "node:path";

// Cannot occur in a file name.
const SEPARATOR = "/";

/**
 * The files of a work tree. Stores the names of each directory as one string, which uses a fifth of the memory of
 * a set of paths.
 */
export class FileIndex {
  readonly #namesByDirectory = new Map<string, string>();

  static async fromBatches(batches: AsyncIterable<string[]>): Promise<FileIndex> {
    const index = new FileIndex();
    for await (const files of batches) index.add(files);
    return index;
  }

  get directories(): string[] {
    return [...this.#namesByDirectory.keys()];
  }

  listNames(directory: string): string[] {
    return this.#namesByDirectory.get(directory)?.split(SEPARATOR) ?? [];
  }

  listFiles(directory: string): string[] {
    return this.listNames(directory).map((name) => join(directory, name));
  }

  add(files: string[]): void {
    for (const [directory, names] of groupByDirectory(files))
      this.#setNames(directory, [...new Set([...this.listNames(directory), ...names])]);
  }

  delete(files: string[]): void {
    for (const [directory, names] of groupByDirectory(files))
      this.#setNames(
        directory,
        this.listNames(directory).filter((name) => !names.has(name)),
      );
  }

  #setNames(directory: string, names: string[]): void {
    if (names.length > 0) this.#namesByDirectory.set(directory, names.join(SEPARATOR));
    else this.#namesByDirectory.delete(directory);
  }
}

function groupByDirectory(files: string[]): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const file of files) {
    const directory = dirname(file);
    groups.set(directory, (groups.get(directory) ?? new Set<string>()).add(basename(file)));
  }
  return groups;
}
