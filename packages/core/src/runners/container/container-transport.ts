// The server's side of a worker in a container. afteredit is not installed there, so its code is sent over stdin.
import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isFile, isInside, type Outcome, logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { writeBackup } from "../backup-directory.ts";
import { toWorktreePath } from "../../system/globs.ts";
import { computeShortHash } from "../../system/paths.ts";
import type { RunnerSpec } from "../executor.ts";
import type { ContainerClient } from "./container-client.ts";
import { translateToContainer, translateFromContainer } from "./translate-messages.ts";
import { KILL_LINE, type BootstrapPayload, type RelayLine } from "./relay.ts";
import { killProcessTree } from "../../system/kill-process-tree.ts";
import type { WorkerTransport } from "../worker-executor.ts";

const BOOTSTRAP_SCRIPT = `const fs = require("fs"), path = require("path");
const [major, minor] = process.versions.node.split(".").map(Number);
if (major * 1000 + minor < 20019) { console.error("This check needs Node.js 20.19 or newer in the container."); process.exit(1); }
const lines = require("readline").createInterface({ input: process.stdin });
lines.once("line", (line) => {
  const payload = JSON.parse(line), bufferedLines = [];
  lines.on("line", (next) => bufferedLines.push(next));
  const directory = fs.mkdtempSync(path.join(require("os").tmpdir(), "afteredit-"));
  process.on("exit", () => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, bytes] of Object.entries(payload.files)) {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), bytes, "base64");
  }
  globalThis.aftereditRelay = { payload, lines, bufferedLines };
  import(path.join(directory, payload.entry));
});`;

const NODE_INSTALL_HINT =
  'This check runs in the container, on Node.js 20.19 or newer. Install or mount it, and set "node" if it is not on PATH.';
// The relay sends the backups of a killed runner before it exits.
const KILL_GRACE_MS = 5000;

export function createContainerTransport(
  containerClient: ContainerClient,
  entry: string,
  spec: RunnerSpec,
  variables: Record<string, string>,
): WorkerTransport {
  return ({ onMessage, onOutput }) => {
    const { processTag } = spec;
    const { paths, prefix, worktreeRoot, env } = containerClient;
    const node = prefix.node ?? "node";
    const payload = JSON.stringify(createBootstrapPayload(containerClient, entry, spec));
    const [program = "", ...args] = containerClient.buildCommandLine(
      [node, "-e", BOOTSTRAP_SCRIPT],
      spec.root,
      variables,
    );
    const child = spawn(program, args, { cwd: worktreeRoot, env, windowsHide: true });
    child.stdin.on("error", logDiscardedError).write(`${processTag}\n${payload}\n`);
    child.stderr.setEncoding("utf8").on("data", onOutput);
    createInterface({ input: child.stdout }).on("line", (line) => {
      const relayLine = parseRelayLine(line, processTag);
      if (!relayLine) return;
      if ("backup" in relayLine) {
        const backup = { ...relayLine.backup, file: paths.toLocalPath(relayLine.backup.file) };
        return tryOrUndefined(() => writeBackup(spec.backupDirectory, backup));
      }
      const { message, files } = relayLine;
      const localMessage = translateFromContainer(message, paths);
      if ("outcome" in localMessage) saveOutputs(localMessage.outcome, files, spec.cache);
      onMessage(localMessage);
    });
    return {
      child,
      spec,
      send: (message) => void child.stdin.write(`${JSON.stringify(translateToContainer(message, paths))}\n`),
      // The relay kills the worker and removes its temporary directory.
      kill: () => {
        child.stdin.end(`${KILL_LINE}\n`);
        setTimeout(
          () => child.exitCode === null && !child.signalCode && killProcessTree(child.pid, processTag),
          KILL_GRACE_MS,
        ).unref();
      },
      createExitProblem: (exitDescription, output) => {
        const { reason, message } = containerClient.createLaunchError(
          node,
          processTag,
          output || `The prefix command ${exitDescription}.`,
          NODE_INSTALL_HINT,
        );
        return { reason, message };
      },
    };
  };
}

function createBootstrapPayload(
  { paths }: ContainerClient,
  entry: string,
  spec: RunnerSpec,
): BootstrapPayload {
  const distDirectory = dirname(entry);
  const module = fileURLToPath(spec.pluginUrl);
  const isOfficialPlugin = isInside(distDirectory, module);
  const bundledFiles = new Set([entry]);
  for (const file of bundledFiles)
    for (const [, name = ""] of readFileSync(file, "utf8").matchAll(
      /(?:from|import)[ (]"(\.\/[\w.-]+\.mjs)"/g,
    ))
      if (isFile(join(distDirectory, name))) bundledFiles.add(join(distDirectory, name));
  if (isOfficialPlugin)
    for (const name of readdirSync(dirname(module), { recursive: true, encoding: "utf8" }))
      bundledFiles.add(join(dirname(module), name));
  const files = [...bundledFiles]
    .filter(isFile)
    .map((file) => [toWorktreePath(distDirectory, file), readFileSync(file, "base64")]);
  return {
    files: Object.fromEntries(files) as BootstrapPayload["files"],
    entry: basename(entry),
    // A third-party plugin is part of the mounted project.
    plugin: isOfficialPlugin ? toWorktreePath(distDirectory, module) : paths.toContainerText(module),
    spec: {
      ...spec,
      worktreeRoot: paths.toContainerText(spec.worktreeRoot),
      root: paths.toContainerText(spec.root),
      steps: spec.steps.map((step) => ({ ...step, directory: paths.toContainerText(step.directory) })),
    },
  };
}

/** Returns undefined for a line that the prefix printed itself, or that a dying container truncated. */
function parseRelayLine(line: string, processTag: string): RelayLine | undefined {
  try {
    const start = line.indexOf(`${processTag}{`);
    return start < 0 ? undefined : (JSON.parse(line.slice(start + processTag.length)) as RelayLine);
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

function saveOutputs({ outputs = [] }: Outcome, files: (string | false)[], cache: string): void {
  for (const [index, output] of outputs.entries()) {
    output.from = join(cache, `output-${computeShortHash(output.to)}`);
    try {
      mkdirSync(cache, { recursive: true, mode: 0o700 });
      writeFileSync(output.from, files[index] as string, "base64");
    } catch (error) {
      logDiscardedError(error);
      // Copying this nonexistent path into the work tree fails, and that error is reported.
      output.from += ".lost";
    }
  }
}
