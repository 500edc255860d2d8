import { join } from "node:path";
import { isFile } from "@afteredit/plugin";

/** In latexmk's order of precedence. */
export const RC_FILE_NAMES = [".latexmkrc", "latexmkrc"];

/** Returns the rc file that latexmk reads when it starts in `directory`. */
export function findRcFile(directory: string): string | undefined {
  return RC_FILE_NAMES.map((name) => join(directory, name)).find(isFile);
}
