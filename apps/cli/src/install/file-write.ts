import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

export interface FileWrite {
  path: string;
  /** If undefined, the file is deleted, along with parent directories that become empty. */
  text: string | undefined;
  onWritten?: () => void;
}

export function applyWrites(writes: FileWrite[]): void {
  for (const { path, text, onWritten } of writes) {
    const directory = dirname(path);
    if (text === undefined) {
      rmSync(path);
      // The loop stops at the work tree's root, which either contains its root marker file or is the working
      // directory.
      for (
        let ancestor = directory;
        isEmptyDirectory(ancestor) && ancestor !== process.cwd();
        ancestor = dirname(ancestor)
      )
        rmdirSync(ancestor);
    } else {
      mkdirSync(directory, { recursive: true });
      writeFileAtomic.sync(path, text);
    }
    onWritten?.();
  }
}

function isEmptyDirectory(directory: string): boolean {
  return lstatSync(directory).isDirectory() && readdirSync(directory).length === 0;
}
