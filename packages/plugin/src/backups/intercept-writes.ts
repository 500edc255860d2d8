// Runs in the process of the tests.
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { logDiscardedError } from "../debug/debug-log.ts";
import { interceptCalls } from "../traces/intercept-calls.ts";
import { listCommandOperands } from "./command-operands.ts";
import type { FileBackups } from "./file-backups.ts";
import { fileURLToPath } from "./native-functions.ts";

type Handler = (args: unknown[]) => void;

const WRITE_FLAGS = fs.constants.O_WRONLY | fs.constants.O_RDWR | fs.constants.O_TRUNC;

/**
 * Saves each file to `backups` before `fs` or a child process overwrites, deletes or renames it. Call it once in a
 * process, before any module that copies the functions of `fs`. Write streams and file descriptors are covered
 * through `open`.
 */
export function interceptWrites(backups: FileBackups): void {
  const intercept = (owner: object, name: string, handler: Handler): void =>
    interceptCalls(owner, name, (args) => {
      try {
        if (backups.isActive) handler(args);
      } catch (error) {
        // The call must behave as in the project's own run, also with invalid arguments or a full disk.
        logDiscardedError(error);
      }
    });
  for (const [name, handler] of Object.entries(createFsHandlers(backups))) {
    intercept(fs, name, handler);
    intercept(fs, `${name}Sync`, handler);
    intercept(fs.promises, name, handler);
  }

  const saveOperands = (args: unknown[], options: unknown): void => {
    const cwd = parsePath((options as { cwd?: unknown } | undefined)?.cwd ?? ".") ?? ".";
    for (const path of listCommandOperands(args.map(String), cwd)) {
      backups.saveEntry(path, true);
      backups.saveContent(path);
    }
  };
  for (const name of ["spawnSync", "execSync", "execFileSync"]) {
    intercept(childProcess, name, ([program, args, options]) =>
      Array.isArray(args)
        ? saveOperands([program, ...(args as unknown[])], options)
        : saveOperands([program], args ?? options),
    );
  }
  intercept(childProcess.ChildProcess.prototype, "spawn", ([options]) =>
    saveOperands((options as { args: unknown[] }).args, options),
  );
  syncBuiltinESMExports();
}

/** By the name of the asynchronous function. */
function createFsHandlers(backups: FileBackups): Record<string, Handler> {
  const saveContent: Handler = ([target]) => {
    const path = parsePath(target);
    if (path) backups.saveContent(path);
  };
  const saveDeleted: Handler = ([target, options]) => {
    const path = parsePath(target);
    if (path) backups.saveEntry(path, Boolean((options as { recursive?: unknown } | undefined)?.recursive));
  };
  const saveReplaced: Handler = (args) => {
    const [source, destination] = args.slice(0, 2).map(parsePath);
    if (source && destination) backups.saveDestination(source, destination);
  };
  return {
    open: (args) => {
      if (isWriteFlag(args[1])) saveContent(args);
    },
    writeFile: saveContent,
    appendFile: saveContent,
    truncate: saveContent,
    copyFile: ([, destination]) => saveContent([destination]),
    unlink: saveDeleted,
    rm: saveDeleted,
    rmdir: saveDeleted,
    cp: saveReplaced,
    rename: (args) => {
      saveDeleted([args[0], { recursive: true }]);
      saveReplaced(args);
    },
  };
}

function isWriteFlag(flags: unknown): boolean {
  return typeof flags === "number"
    ? (flags & WRITE_FLAGS) !== 0
    : typeof flags === "string" && /[wa+]/.test(flags);
}

/** Returns `undefined` for a file descriptor or a `FileHandle`. `instanceof` would fail for a sandbox's objects. */
function parsePath(target: unknown): string | undefined {
  if (typeof target === "string") return target;
  if (ArrayBuffer.isView(target))
    return Buffer.from(target.buffer, target.byteOffset, target.byteLength).toString();
  const href = (target as { href?: unknown } | null | undefined)?.href;
  return typeof href === "string" ? fileURLToPath(href) : undefined;
}
