import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { logFallback } from "@afteredit/plugin";
import writeFileAtomic from "write-file-atomic";
import { parseJsonLines } from "../../system/json-lines.ts";

type TableOperation = [table: string, key: string, value?: unknown];

// The table name of each line's last operation, whose key is the checksum.
const CHECKSUM_TABLE = "#";

// The file is compacted when it exceeds twice its size after the last compaction by this amount.
const COMPACTION_MARGIN_BYTES = 256 * 1024;

/** A map that tracks its modified keys. A value that was mutated in place must be set again. */
export class Table<T> extends Map<string, T> {
  readonly modifiedKeys = new Set<string>();

  override set(key: string, value: T): this {
    this.modifiedKeys.add(key);
    return super.set(key, value);
  }

  override delete(key: string): boolean {
    if (this.has(key)) this.modifiedKeys.add(key);
    return super.delete(key);
  }
}

/**
 * Persists tables that several processes share under a lock. Each `save` appends one line with the modified
 * entries, so it is atomic and its cost is proportional to the changes.
 */
export class Journal {
  readonly #file: string;
  readonly #tables: Record<string, Table<unknown>>;
  /** The first line of the file: the compacted size and a random id, which changes at each compaction. */
  #header = "";
  #offset = 0;
  /** The cumulative CRC-32 of the valid lines so far. */
  #checksum = 0;

  constructor(file: string, tables: Record<string, Table<unknown>>) {
    this.#file = file;
    this.#tables = tables;
  }

  /** Applies the lines that other processes have appended. */
  load(): void {
    if (!existsSync(this.#file)) return this.reset();
    const fileDescriptor = openSync(this.#file, "r");
    try {
      const readRange = (from: number, length: number): string => {
        const bytes = Buffer.alloc(Math.max(0, length));
        return bytes.toString("utf8", 0, readSync(fileDescriptor, bytes, 0, bytes.length, from));
      };
      const [header = ""] = readRange(0, 100).split("\n");
      if (header !== this.#header) this.reset();
      const from = Math.max(this.#offset, header.length);
      const { size } = fstatSync(fileDescriptor);
      for (const [name, key, value] of parseJsonLines<TableOperation[]>(readRange(from, size - from)).flatMap(
        (line) => this.#verifyLine(line),
      )) {
        if (value === undefined) this.#tables[name]?.delete(key);
        else this.#tables[name]?.set(key, value);
      }
      for (const table of Object.values(this.#tables)) table.modifiedKeys.clear();
      [this.#header, this.#offset] = [header, size];
    } finally {
      closeSync(fileDescriptor);
    }
  }

  save(): void {
    const shouldCompact =
      this.#header === "" || this.#offset > 2 * parseInt(this.#header) + COMPACTION_MARGIN_BYTES;
    const operations = Object.entries(this.#tables).flatMap(([name, table]) => {
      const keys = [...(shouldCompact ? table.keys() : table.modifiedKeys)];
      table.modifiedKeys.clear();
      return keys.map((key): TableOperation => (table.has(key) ? [name, key, table.get(key)] : [name, key]));
    });
    if (operations.length === 0 && !shouldCompact) return;
    this.#checksum = crc32(JSON.stringify(operations), shouldCompact ? 0 : this.#checksum);
    operations.push([CHECKSUM_TABLE, String(this.#checksum)]);
    // The leading newline terminates a partially written line.
    const line = `\n${JSON.stringify(operations)}`;
    if (shouldCompact) {
      this.#header = `${line.length} ${randomUUID()}`;
      writeFileAtomic.sync(this.#file, this.#header + line, { mode: 0o600, fsync: false });
      this.#offset = this.#header.length;
    } else appendFileSync(this.#file, line);
    this.#offset += Buffer.byteLength(line);
  }

  /** Clears the in-memory state, so that the next `load` reads the whole file. */
  reset(): void {
    for (const table of Object.values(this.#tables)) {
      table.clear();
      table.modifiedKeys.clear();
    }
    [this.#header, this.#offset, this.#checksum] = ["", 0, 0];
  }

  /**
   * Returns the operations of `line` if its checksum matches. A corrupt line is often valid JSON. It and the lines
   * whose checksums depend on it are ignored.
   */
  #verifyLine(line: TableOperation[]): TableOperation[] {
    if (!Array.isArray(line) || !line.every((operation) => Array.isArray(operation))) return [];
    const [name, storedChecksum] = line.at(-1) ?? [];
    // Version 0.2.0 wrote no checksums, and may have left steps that are not finalized.
    if (name !== CHECKSUM_TABLE) return this.#checksum === 0 ? line : [];
    const checksum = crc32(JSON.stringify(line.slice(0, -1)), this.#checksum);
    if (String(checksum) !== storedChecksum) {
      logFallback(`A line of ${this.#file} has an incorrect checksum and is ignored.`);
      return [];
    }
    this.#checksum = checksum;
    return line;
  }
}
