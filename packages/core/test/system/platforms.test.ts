// Tests of macOS and Windows behaviour that can run on any platform.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { posix, win32 } from "node:path";
import { listAncestorDirectories, isInside } from "@afteredit/plugin";
import { expect, onTestFinished, test } from "vitest";
import { createGlobMatcher, toWorktreePath } from "../../src/system/globs.ts";
import { canonicalizePath, getStateDirectory } from "../../src/system/paths.ts";
import { listProcessesWithPs } from "../../src/system/process-table.ts";
import { convertGitBashPath, listProgramCandidates } from "../../src/system/windows.ts";

const WORKTREE_ROOT = "C:\\Work Area\\shop";

/** Returns a case-insensitive `realpath` stub for a disk that contains only `paths`. */
const createRealpathStub =
  (...paths) =>
  (requestedPath) => {
    const found = paths.find((path) => path.toLowerCase() === win32.resolve(requestedPath).toLowerCase());
    if (found === undefined) throw new Error("ENOENT");
    return found;
  };

test.each([
  ["resolves the directory", createRealpathStub(WORKTREE_ROOT)],
  ["fails every realpath call", createRealpathStub()],
])("drive-letter case and separators do not change the state directory, on a disk that %s", (_, realpath) => {
  for (const worktreeRoot of [WORKTREE_ROOT, "c:\\Work Area\\shop", "c:/Work Area/shop/"]) {
    expect(getStateDirectory(canonicalizePath(worktreeRoot, win32, realpath))).toBe(
      getStateDirectory(WORKTREE_ROOT),
    );
    expect(canonicalizePath(`${worktreeRoot}/src/New.ts`, win32, realpath)).toBe(
      `${WORKTREE_ROOT}\\src\\New.ts`,
    );
  }
});

test("path comparison follows the rules of each platform", () => {
  expect(isInside(WORKTREE_ROOT, "c:/work area/shop/src/tax.ts", win32)).toBe(true);
  expect(isInside("C:\\", WORKTREE_ROOT, win32)).toBe(true);
  expect(isInside(WORKTREE_ROOT, `${WORKTREE_ROOT}ping\\a.ts`, win32)).toBe(false);
  expect(isInside(WORKTREE_ROOT, "D:\\Work Area\\shop\\a.ts", win32)).toBe(false);
  expect(isInside("/work/shop", "/work/Shop/a.ts", posix)).toBe(false);
  expect(listAncestorDirectories("c:/Work Area/shop/src", WORKTREE_ROOT, win32)).toEqual([
    "c:/Work Area/shop/src",
    "c:/Work Area/shop",
  ]);
  expect(listAncestorDirectories("\\\\nas\\share\\a", undefined, win32)).toEqual([
    "\\\\nas\\share\\a",
    "\\\\nas\\share\\",
  ]);
});

test("globs match forward slashes and both Unicode normalization forms", () => {
  expect(toWorktreePath(WORKTREE_ROOT, "c:\\Work Area\\shop\\src\\Tax.ts", win32)).toBe("src/Tax.ts");
  expect(createGlobMatcher(["caf\u00e9/**"])("cafe\u0301/menu.ts")).toBe(true);
});

test("a program is resolved through PATH and PATHEXT as in cmd.exe", () => {
  const env = { Path: '"C:\\Work Area\\tools";;D:\\bin', PATHEXT: ".EXE;.CMD" };
  expect(listProgramCandidates("turbo", WORKTREE_ROOT, env)).toContain("C:\\Work Area\\tools\\turbo.CMD");
  expect(listProgramCandidates("turbo", WORKTREE_ROOT, { ...env, PATH: "E:\\" })).toContain("E:\\turbo.EXE");
  expect(listProgramCandidates("node_modules/.bin/turbo", WORKTREE_ROOT, env)).toEqual(
    ["", ".EXE", ".CMD"].map((extension) => `${WORKTREE_ROOT}\\node_modules\\.bin\\turbo${extension}`),
  );
});

test("Git Bash drive paths are converted to Windows paths", () => {
  const paths = ["/c/Work Area/.env", "/d", "/dev/null", "a/c/b"];
  expect(paths.map(convertGitBashPath)).toEqual(["C:/Work Area/.env", "D:/", "/dev/null", "a/c/b"]);
});

test.skipIf(process.platform === "win32")(
  "ps finds a process tag in the environment but not in the arguments",
  async () => {
    const processTag = randomUUID();
    const startProcess = async (env, ...args) => {
      const child = spawn(process.execPath, ["-e", "console.log(); process.stdin.resume()", ...args], {
        env,
      });
      onTestFinished(() => void child.kill());
      await once(child.stdout, "data");
      return child.pid;
    };
    const [taggedPid, untaggedPid] = await Promise.all([
      startProcess({ LONG: "x".repeat(5000), MARK: processTag }),
      startProcess({}, processTag),
    ]);
    const processes = listProcessesWithPs([processTag]);
    const memory = expect.toSatisfy((bytes) => bytes > 100_000);
    expect(processes.filter((found) => found.processTag)).toEqual([
      { pid: taggedPid, parentPid: process.pid, memoryBytes: memory, processTag },
    ]);
    expect(processes).toContainEqual({ pid: untaggedPid, parentPid: process.pid, memoryBytes: memory });
  },
);
