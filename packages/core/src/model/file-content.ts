/**
 * What a path holds: a regular file (`mode` as in `fs.Stats`, or only its permission bits), a
 * symlink, `null` for no file, or `"unknown"` for a file of which no backup was made.
 */
export type FileContent = { content: Buffer; mode: number } | { linkTarget: string } | null | "unknown";

/** The two versions of an output that afteredit has replaced. */
export interface Delivery {
  previous: FileContent;
  current: FileContent;
}
