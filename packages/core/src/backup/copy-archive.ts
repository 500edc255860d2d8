import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { type SavedFile, writeSavedFile } from "./saved-file.ts";

const RETENTION_MS = 7 * 24 * 60 * 60 * 1000;

/** A directory of plain copies, by tree path, for content that no `undo` step holds. It is created on first use. */
export class CopyArchive {
  readonly directory: string;
  readonly #parentDirectory: string;
  #isCreated = false;

  constructor(baseDirectory: string) {
    this.#parentDirectory = join(baseDirectory, "backups");
    this.directory = join(this.#parentDirectory, String(Date.now()));
  }

  /** Returns whether the copy was written. */
  add(path: string, saved: SavedFile): boolean {
    if (!this.#isCreated) tryOrUndefined(() => this.#create());
    return this.#isCreated && writeSavedFile(join(this.directory, path), saved);
  }

  #create(): void {
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    this.#isCreated = true;
    for (const name of readDirectoryNames(this.#parentDirectory))
      if (Number(name) < Date.now() - RETENTION_MS)
        rmSync(join(this.#parentDirectory, name), { recursive: true });
  }
}
