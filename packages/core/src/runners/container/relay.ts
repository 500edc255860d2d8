// Runs in the container and relays messages between stdio and a worker. A test can neither block this process nor
// write to its stdout, so it can always kill the worker after the server has disconnected.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Interface } from "node:readline";
import { pathToFileURL } from "node:url";
import { isFile, logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import {
  emptyBackupDirectory,
  listBackups,
  serializeBackup,
  type SerializedBackup,
} from "../backup-directory.ts";
import type { RunnerSpec } from "../executor.ts";
import { OrphanWatchdog } from "../orphan-watchdog.ts";
import { killProcessTree } from "../../system/kill-process-tree.ts";
import {
  createForkTransport,
  type MessageFromWorker,
  MAX_OUTPUT_TAIL_CHARACTERS,
  type MessageToWorker,
} from "../worker-executor.ts";

/** The line on stdin that kills the worker. If stdin ends without it, the server has died. */
export const KILL_LINE = "kill";

/** The first line on stdin. */
export interface BootstrapPayload {
  /** Base64 contents by relative path. */
  files: Record<string, string>;
  entry: string;
  plugin: string;
  spec: RunnerSpec;
}

/** A line on stdout. */
export type RelayLine = RelayedMessage | { backup: SerializedBackup };

interface RelayedMessage {
  message: MessageFromWorker;
  /** The base64 content of each output of an outcome, or false if the file is missing. */
  files: (string | false)[];
}

/** What `BOOTSTRAP_SCRIPT` passes to the relay. */
export interface BootstrapState {
  payload: BootstrapPayload;
  lines: Interface;
  /** The lines that arrived on stdin while this module was loading. */
  bufferedLines: string[];
}

export function runRelay(entry: string, { payload, lines, bufferedLines }: BootstrapState): void {
  const directory = dirname(entry);
  const pluginUrl = pathToFileURL(resolve(directory, payload.plugin)).href;
  // Use a new process tag: without a separate PID namespace, the server's tag would also match the prefix process.
  const spec: RunnerSpec = {
    ...payload.spec,
    pluginUrl,
    cache: join(directory, "cache"),
    backupDirectory: join(directory, "backups"),
    processTag: randomUUID(),
  };
  const writeLine = (relayLine: RelayLine, onFlushed?: () => void): void =>
    void process.stdout.write(`${payload.spec.processTag}${JSON.stringify(relayLine)}\n`, onFlushed);
  const sendBackups = (): void => {
    for (const [file, copy] of listBackups(spec.backupDirectory))
      tryOrUndefined(() => writeLine({ backup: serializeBackup(file, copy) }));
    emptyBackupDirectory(spec.backupDirectory);
  };
  const watchdog = new OrphanWatchdog(spec);
  let output = "";
  const sendMessage = (message: MessageFromWorker, onFlushed?: () => void): void => {
    const outputs = "outcome" in message ? (message.outcome.outputs ?? []) : [];
    const files = outputs.map(({ from }) => isFile(from) && readFileSync(from, "base64"));
    if ("testPhase" in message) watchdog.handleTestPhase(message.testPhase);
    if ("response" in message) sendBackups();
    writeLine({ message, files }, onFlushed);
  };
  const worker = createForkTransport(entry, spec, { ...process.env, AFTEREDIT_RUNNER: spec.processTag })({
    onMessage: sendMessage,
    onOutput: (text) => (output = (output + text).slice(-MAX_OUTPUT_TAIL_CHARACTERS)),
  });
  const shutDown = (): void => {
    killProcessTree(process.pid, spec.processTag);
    sendBackups();
    process.stdout.write("", () => process.exit(0));
  };
  worker.child.on("exit", (code, signal) => {
    const exitDescription = signal ? `got ${signal}` : `exited with code ${code ?? 0}`;
    setTimeout(
      () =>
        sendMessage(
          { response: { problem: worker.createExitProblem(exitDescription, output) }, memory: 0 },
          shutDown,
        ),
      20,
    );
  });
  const handleLine = (line: string): void =>
    line === KILL_LINE ? shutDown() : worker.send(JSON.parse(line) as MessageToWorker);
  const handleServerDeath = (): void => {
    if (worker.child.connected) worker.child.disconnect();
    void watchdog.waitForExpiry().then(shutDown);
  };
  bufferedLines.forEach(handleLine);
  lines.removeAllListeners("line").on("line", handleLine).on("close", handleServerDeath);
  process.stdout.once("error", handleServerDeath).on("error", logDiscardedError);
  if (process.stdin.readableEnded) handleServerDeath();
}
