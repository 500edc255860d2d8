import { writeFileSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";
import { readCurrentText, applyReplacements } from "../../worktree/proposed-text.ts";
import type { FileWrite } from "../../model/hook-event.ts";
import type { Parts } from "../workspace-parts.ts";
import type { BatchState } from "./batch-state.ts";

export type ReverterParts = Parts<"changeDetector" | "scheduler">;

/**
 * An agent generates all edits of a batch before it learns of any formatting. If the host applies them one at a
 * time and an edit matches only the unformatted content, this restores that content. The file is formatted again
 * after the edit.
 */
export class FormatReverter {
  readonly #changeDetector: ReverterParts["changeDetector"];
  readonly #state: BatchState;

  constructor({ changeDetector, scheduler }: ReverterParts, state: BatchState) {
    this.#state = state;
    this.#changeDetector = changeDetector;
    scheduler.events.on("rewrite", (file, from, to) => {
      if (!this.#state.versions.has(file)) return;
      const version = this.#state.versions.get(file);
      const raw = version?.formatted === from.toString() ? version.raw : from.toString();
      this.#state.versions.set(file, { raw, formatted: to.toString() });
    });
  }

  /** Call before an edit. Returns a rollback function for the case that the edit is denied. */
  prepareEdit({ file, replacements }: FileWrite): (() => void) | undefined {
    const version = this.#state.versions.get(file);
    if (!version || !replacements || readCurrentText(file) !== version.formatted) return undefined;
    const raw = applyReplacements(version.raw, replacements);
    const formatted = applyReplacements(version.formatted, replacements);
    if (raw === undefined) return undefined;
    if (formatted !== undefined) {
      // Formatting may have changed the number of matches of a replace-all edit.
      if (!replacements.some(({ all }) => all)) this.#state.versions.set(file, { raw, formatted });
      return () => this.#state.versions.set(file, version);
    }
    this.#replaceContent(file, version.formatted, version.raw);
    this.#state.revertedContents.set(file, version.formatted);
    return () => {
      this.#replaceContent(file, version.raw, version.formatted);
      this.#state.revertedContents.delete(file);
    };
  }

  /** Call after an edit. If formatting was reverted for it, the formatted content counts as the previous content. */
  completeEdit(write: FileWrite): FileWrite {
    const previousContent = this.#state.revertedContents.get(write.file) ?? write.previousContent;
    this.#state.revertedContents.delete(write.file);
    if (!this.#state.versions.has(write.file)) this.#state.versions.set(write.file, undefined);
    return { ...write, previousContent };
  }

  #replaceContent(file: string, from: string, to: string): void {
    try {
      if (readCurrentText(file) !== from) return;
      writeFileSync(file, to);
      this.#changeDetector.events.emit("write", file, {
        from: Buffer.from(from),
        to: Buffer.from(to),
      });
    } catch (error) {
      // The edit then fails, and the agent reads the file again.
      logDiscardedError(error);
    }
  }
}
