import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSocketPath, getSocketFile, getSocketPath } from "../src/socket-path.ts";

test("on Windows each server gets a unique pipe name, which is valid only while its process runs", () => {
  const stateDirectory = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  onTestFinished(() => rmSync(stateDirectory, { recursive: true }));
  expect(() => getSocketPath(stateDirectory, "win32")).toThrow("ENOENT");
  const firstPath = createSocketPath(stateDirectory, "win32");
  expect(firstPath).toMatch(/^\\\\\.\\pipe\\afteredit-\d+-[\da-f-]{36}$/);
  expect(getSocketPath(stateDirectory, "win32")).toBe(firstPath);
  expect(createSocketPath(stateDirectory, "win32")).not.toBe(firstPath);
  writeFileSync(getSocketFile(stateDirectory, "win32"), `${spawnSync("git", ["--version"]).pid}-name`);
  expect(() => getSocketPath(stateDirectory, "win32")).toThrow("ESRCH");
});

test.skipIf(process.platform === "win32")(
  "a socket path is shorter than the macOS limit of 104 bytes",
  () => {
    expect(getSocketPath("/Users/a/state", "darwin")).toBe("/Users/a/state/sock");
    const paths = ["a", "b"].map((worktreeRoot) =>
      getSocketPath(`/Users/${"\u00e9".repeat(50)}/${worktreeRoot}`, "darwin"),
    );
    expect(Math.max(...paths.map((path) => Buffer.byteLength(path)))).toBeLessThan(104);
    expect(new Set(paths).size).toBe(2);
  },
);
