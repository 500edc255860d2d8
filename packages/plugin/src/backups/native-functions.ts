// Captured at load time, so that neither a test's mocks nor our own wrappers see the calls that a backup makes.
// Each `fs` function here calls Node's binding directly, unlike `writeFileSync`, which can call `fs.openSync`.
import crypto from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import url from "node:url";

export const { closeSync, copyFileSync, linkSync, lstatSync, openSync, readdirSync } = fs;
export const { readlinkSync, renameSync, symlinkSync, unlinkSync, writeSync } = fs;
export const realpathSync = fs.realpathSync.native;
export const { createHash, randomUUID } = crypto;
export const { fileURLToPath } = url;
// eslint-disable-next-line @typescript-eslint/unbound-method
export const { basename, dirname, isAbsolute, join, sep } = path;
