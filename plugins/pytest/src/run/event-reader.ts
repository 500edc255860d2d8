import { closeSync, openSync, readFileSync } from "node:fs";
import type { PytestEvent } from "./events.ts";

/** Creates the file to which afteredit_events.py appends, and reads it incrementally. */
export class EventReader {
  readonly #descriptor: number;
  #incompleteLine = "";

  constructor(file: string) {
    this.#descriptor = openSync(file, "w+", 0o600);
  }

  /** Returns the events that were appended since the previous call. */
  readEvents(): PytestEvent[] {
    const lines = (this.#incompleteLine + readFileSync(this.#descriptor, "ascii")).split("\n");
    this.#incompleteLine = lines.pop() ?? "";
    return lines.map((line) => JSON.parse(line) as PytestEvent);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
