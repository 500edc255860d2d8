import { existsSync } from "node:fs";
import { type Change, Unverified } from "@afteredit/plugin";
import { readSmallFile } from "../../worktree/small-file.ts";
import type { ContainerClient } from "./container-client.ts";

const MAX_COMPARED_FILES = 5;
const MISSING_FILE_TEXT = "afteredit: no such file";
const PRINT_FILES_SCRIPT = `for file; do if [ -e "$file" ]; then cat "$file"; else printf %s "${MISSING_FILE_TEXT}"; fi; done`;

/**
 * Throws `Unverified` if the changed files differ in the container. A container that has a copy of the project
 * instead of a mount would pass without running the changed code.
 */
export async function verifyMount(
  containerClient: ContainerClient,
  root: string,
  changes: Change[],
  signal: AbortSignal,
): Promise<undefined> {
  const readLocalText = (file: string): string | undefined =>
    existsSync(file) ? readSmallFile(file)?.toString("latin1") : MISSING_FILE_TEXT;
  const files: string[] = [];
  // Only source files are compared: the other inputs of a check need not be mounted.
  for (const { file, owned } of changes)
    if (owned && files.length < MAX_COMPARED_FILES && readLocalText(file) !== undefined) files.push(file);
  if (files.length === 0) return;
  const expectedText = files.map(readLocalText).join("");
  const { stdout } = await containerClient.exec(["sh", "-c", PRINT_FILES_SCRIPT, "sh", ...files], {
    cwd: root,
    encoding: "latin1",
    signal,
  });
  // A file that was edited during the comparison is compared again at the next `select`.
  if (stdout === expectedText || files.map(readLocalText).join("") !== expectedText) return;
  throw new Unverified(
    "not-covered",
    `Behind the prefix, ${containerClient.paths.toContainerText(root)} does not have this change. Mount the project there, or fix "paths" in afteredit.json.`,
  );
}
