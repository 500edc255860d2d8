import { basename, dirname } from "node:path";
import { type Change, type Outcome, type Project, logDiscardedError } from "@afteredit/plugin";
import type { PytestOutcome } from "./outcomes.ts";

const MAX_NAMED_TESTS = 3;

/** Keeps the other tests of a file from verifying an edit of a test that the project's command deselects. */
export class DeselectedEdits {
  /** The files that were changed since their last outcome. */
  readonly editedFiles = new Set<string>();
  readonly #filesWithDeselectedTests = new Set<string>();
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  recordChanges(changes: Change[]): void {
    for (const { file } of changes) if (file.endsWith(".py")) this.editedFiles.add(file);
  }

  /** A reused outcome would hold the previous source of the deselected tests. */
  filterReusable(targets: ReadonlySet<string>): Set<string> {
    const mustRun = (file: string): boolean =>
      this.editedFiles.has(file) && this.#filesWithDeselectedTests.has(file);
    return new Set([...targets].filter((target) => !mustRun(target)));
  }

  /** Marks `outcome` as unverified if its file was edited and a deselected test differs from HEAD. */
  async verifyOutcome({ deselected = [], ...outcome }: PytestOutcome): Promise<Outcome> {
    const file = outcome.target;
    const wasEdited = this.editedFiles.delete(file);
    if (deselected.length === 0) return outcome;
    this.#filesWithDeselectedTests.add(file);
    if (!wasEdited || outcome.unverified) return outcome;
    const committedText = await this.#readCommittedText(file);
    const changed = deselected.filter(({ source }) => !committedText.includes(source.trimEnd()));
    if (changed.length === 0) return outcome;
    const names = [...new Set(changed.map(({ name }) => name))].slice(0, MAX_NAMED_TESTS).join(", ");
    const message = `The project's pytest command deselects ${names} in ${basename(file)}, so the changed test did not run.`;
    return { ...outcome, unverified: { reason: "not-covered", message } };
  }

  /** Returns "" if `file` is not in HEAD or git is unavailable. */
  async #readCommittedText(file: string): Promise<string> {
    const command = ["git", "show", `HEAD:./${basename(file)}`];
    const result = await this.#project.exec(command, { cwd: dirname(file) }).catch(logDiscardedError);
    return result?.stdout.replaceAll("\r\n", "\n") ?? "";
  }
}
