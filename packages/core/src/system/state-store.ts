import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { decodeText, logDiscardedError } from "@afteredit/plugin";
import writeFileAtomic from "write-file-atomic";
import type * as z from "zod";

/** The encoding of a state file. `decode` throws if `bytes` is invalid. */
export interface StateFormat<T> {
  encode: (value: T) => string | Buffer;
  decode: (bytes: Buffer) => T;
}

const CHECKSUM_BYTES = 4;

/** A value in a private file that is replaced atomically. No method throws: a full disk must not prevent a reply. */
export class StateStore<T> {
  readonly #path: string;
  readonly #format: StateFormat<T>;

  constructor(path: string, format: StateFormat<T>) {
    this.#path = path;
    this.#format = format;
  }

  /** Reads the file. Returns undefined if it is missing or invalid. */
  load(): T | undefined {
    try {
      return this.#format.decode(readFileSync(this.#path));
    } catch (error) {
      logDiscardedError(error);
      return undefined;
    }
  }

  /** Creates the parent directory if needed. Returns whether `value` was saved. */
  save(value: T): boolean {
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(this.#path, this.#format.encode(value), { mode: 0o600, fsync: false });
      return true;
    } catch (error) {
      logDiscardedError(error);
      return false;
    }
  }

  delete(): void {
    try {
      rmSync(this.#path, { force: true });
    } catch (error) {
      // The stale value is loaded again.
      logDiscardedError(error);
    }
  }
}

/** Keeps the JSON value of a `StateStore` in memory, so that it lasts as long as the process if saving fails. */
export class CachedState<T> {
  readonly #store: StateStore<T>;
  #value: T;

  /** A missing or invalid file gives `initialValue`. */
  constructor(path: string, schema: z.ZodType<T>, initialValue: T) {
    this.#store = new StateStore(path, createJsonFormat(schema));
    this.#value = this.#store.load() ?? initialValue;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    if (JSON.stringify(value) === JSON.stringify(this.#value)) return;
    this.#value = value;
    this.#store.save(value);
  }
}

export const TEXT_FORMAT: StateFormat<string> = {
  encode: (text) => text,
  decode: (bytes) => bytes.toString(),
};

/** Without `schema`, any valid JSON is accepted as a `T`. */
export function createJsonFormat<T>(schema?: z.ZodType<T>): StateFormat<T> {
  return {
    encode: (value) => JSON.stringify(value),
    decode: (bytes) => {
      const value: unknown = JSON.parse(decodeText(bytes));
      return schema ? schema.parse(value) : (value as T);
    },
  };
}

/** V8's serialization, which supports maps and sets, followed by a CRC-32: most corrupt data would still deserialize. */
export function createBinaryFormat<T>(): StateFormat<T> {
  return {
    encode: (value) => {
      const body = serialize(value);
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      checksum.writeUInt32LE(crc32(body));
      return Buffer.concat([body, checksum]);
    },
    decode: (bytes) => {
      const body = bytes.subarray(0, -CHECKSUM_BYTES);
      if (crc32(body) !== bytes.readUInt32LE(body.length))
        throw new Error("The checksum of the state file does not match its content.");
      return deserialize(body) as T;
    },
  };
}
