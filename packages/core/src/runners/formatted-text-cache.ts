import { computeDigest } from "@afteredit/plugin";
import type { RunnerRequest } from "./executor.ts";

type FormatRequest = Extract<RunnerRequest, { method: "format" }>;

const MAX_ENTRIES = 500;

/**
 * Digests of a formatter's recent outputs. The content before an edit is usually one of them, and is then known to
 * be formatted without running the formatter.
 */
export class FormattedTextCache {
  readonly #digests = new Set<string>();

  /** Always false for the current content of a file, which must always go through the formatter. */
  has(request: FormatRequest): boolean {
    return Boolean(request.isPreviousContent) && this.#digests.has(computeKey(request));
  }

  add(output: FormatRequest): void {
    if (this.#digests.size >= MAX_ENTRIES) this.#digests.clear();
    this.#digests.add(computeKey(output));
  }
}

function computeKey({ file, encoding, text }: FormatRequest): string {
  return computeDigest([file, encoding, text].join("\0"));
}
