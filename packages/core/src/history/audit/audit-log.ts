// The audit log is a hash chain in JSON Lines. Each line ends in the SHA-256 of the preceding text on that line,
// which includes the previous line's hash as `prev`.
import { createHash } from "node:crypto";
import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { UserError } from "../../system/user-error.ts";
import { isValidRecord, type LogRecord } from "./audit-entry.ts";
import { withFileLock } from "../../system/file-lock.ts";

export interface LogLine extends LogRecord {
  v: number;
  prev: string;
  hash: string;
}

export interface LogVerification {
  file: string;
  entries: number;
  /** The hash of the last entry. A copy that is stored elsewhere detects a later truncation of the log. */
  hash?: string;
  /** The numbers of partially written lines, left by a crash or a full disk. The hash chain skips them. */
  torn: number[];
  broken?: { line: number; why: string };
}

const FORMAT_VERSION = 1;
const LINE_PREFIX = '{"v":';
const TAIL_BYTES = 4096;

export async function appendToLog(file: string, records: LogRecord[]): Promise<void> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  await withFileLock(file, () => {
    const fileDescriptor = openSync(file, "a+", 0o600);
    try {
      let { prev, text } = readLogTail(file, fileDescriptor);
      for (const record of records) {
        const body = JSON.stringify({ v: FORMAT_VERSION, ...record, prev })
          .slice(0, -1)
          // Some parsers treat U+2028 and U+2029 as line terminators.
          .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
        prev = computeHash(body);
        text += `${body},"hash":"${prev}"}\n`;
      }
      writeFileSync(fileDescriptor, text);
    } finally {
      closeSync(fileDescriptor);
    }
  });
}

/** Yields the complete, valid entries of `file`, oldest first. */
export async function* readLog(file: string): AsyncGenerator<LogLine> {
  for await (const text of readLines(file)) {
    const line = parseLogLine(file, text);
    if (line && isValidRecord(line)) yield line;
  }
}

export async function verifyLog(file: string): Promise<LogVerification> {
  const verification: LogVerification = { file, entries: 0, torn: [] };
  let lineNumber = 0;
  for await (const text of readLines(file)) {
    const createFailure = (reason: string): LogVerification => ({
      ...verification,
      broken: { line: lineNumber, why: reason },
    });
    lineNumber++;
    const line = parseLogLine(file, text);
    if (!line && !isPartialLine(text)) return createFailure("it is no entry");
    if (!line) verification.torn.push(lineNumber);
    else if (text !== `${getHashedText(text)},"hash":"${computeHash(getHashedText(text))}"}`)
      return createFailure("it was altered");
    else if (line.prev !== (verification.hash ?? ""))
      return createFailure("an entry before it was removed, added or altered");
    else Object.assign(verification, { entries: verification.entries + 1, hash: line.hash });
  }
  return verification;
}

/** Returns the hash of the last complete entry as `prev`. `text` is a newline if the last line is unterminated. */
function readLogTail(file: string, fileDescriptor: number): { prev: string; text: string } {
  const { size } = fstatSync(fileDescriptor);
  for (let length = TAIL_BYTES; ; length *= 8) {
    const bytes = Buffer.alloc(Math.min(length, size));
    readSync(fileDescriptor, bytes, 0, bytes.length, size - bytes.length);
    const lines = bytes.toString().split(/\r?\n/);
    const text = lines.at(-1) === "" ? "" : "\n";
    for (const line of lines.slice(length < size ? 1 : 0).reverse()) {
      const prev = parseLogLine(file, line)?.hash;
      if (prev !== undefined) return { prev, text };
    }
    if (length < size) continue;
    if (lines.every(isPartialLine)) return { prev: "", text };
    throw new UserError(`${file} is not an audit log and was not modified. Set history.log to another file.`);
  }
}

function parseLogLine(file: string, text: string): LogLine | undefined {
  const line = tryOrUndefined(() => JSON.parse(text) as Partial<LogLine> | null);
  if (typeof line?.v === "number" && line.v > FORMAT_VERSION) {
    throw new UserError(
      `The audit log ${file} has format version ${line.v}, but this release supports only version ${FORMAT_VERSION}. Update afteredit.`,
    );
  }
  return line?.v === FORMAT_VERSION && typeof line.hash === "string" ? (line as LogLine) : undefined;
}

/** Whether `text` is a partially written entry. A power failure can leave NUL bytes in it. */
function isPartialLine(text: string): boolean {
  const start = text.replaceAll("\0", "").slice(0, LINE_PREFIX.length);
  return LINE_PREFIX.startsWith(start) && tryOrUndefined(() => JSON.parse(text) as unknown) === undefined;
}

async function* readLines(file: string): AsyncGenerator<string> {
  if (!existsSync(file)) return;
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity }))
    yield line.replace(/^\uFEFF/, "");
}

function getHashedText(text: string): string {
  return text.slice(0, text.lastIndexOf(',"hash":"'));
}

function computeHash(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
