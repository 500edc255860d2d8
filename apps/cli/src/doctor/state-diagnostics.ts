import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  formatCount,
  HistoryReader,
  type LastHook,
  getErrorMessage,
  type WorkspacePaths,
} from "@afteredit/core";
import { listAncestorDirectories } from "@afteredit/plugin";
import { formatRelativeTime } from "./relative-time.ts";
import { type Finding, createNote, createOkFinding, createProblem } from "./finding.ts";

export async function diagnoseState(
  workspacePaths: WorkspacePaths,
  lastHookEvent: LastHook | undefined,
): Promise<Finding[]> {
  const disabledProblem = createProblem(
    "AFTEREDIT=off is set, so every hook does nothing.",
    "Unset AFTEREDIT and restart the agent.",
  );
  const crashLogPath = join(workspacePaths.stateDirectory, "crash.log");
  const directoryFinding = diagnoseStateDirectory(workspacePaths.stateDirectory);
  return [
    ...(process.env.AFTEREDIT === "off" ? [disabledProblem] : []),
    directoryFinding,
    ...(directoryFinding.status === "ok" ? await diagnoseAuditLog(workspacePaths) : []),
    ...(existsSync(crashLogPath)
      ? [
          createNote(
            `The server crashed ${formatRelativeTime(statSync(crashLogPath).mtime)}.`,
            `The cause is in ${crashLogPath}`,
          ),
        ]
      : []),
    lastHookEvent
      ? createOkFinding(
          `A hook last fired ${formatRelativeTime(new Date(lastHookEvent.time))}: ${lastHookEvent.type}, from ${lastHookEvent.host}.`,
        )
      : createNote(
          "No hook has fired here yet.",
          "Restart the agent in the work tree's root and send it a prompt.",
        ),
  ];
}

function diagnoseStateDirectory(directory: string): Finding {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    rmSync(mkdtempSync(join(directory, "probe-")), { recursive: true });
    return createOkFinding(`State is kept in ${directory}`);
  } catch (error) {
    return createProblem(
      `The state directory cannot be written, so there is no server, history or undo: ${getErrorMessage(error)}`,
      "Fix that error, or set AFTEREDIT_HOME to a directory that you own.",
    );
  }
}

async function diagnoseAuditLog(workspacePaths: WorkspacePaths): Promise<Finding[]> {
  try {
    const { file, entries, torn, broken } = await new HistoryReader(workspacePaths).verifyAuditLog();
    if (broken) {
      const message = `The audit log is damaged at ${file}:${broken.line}: ${broken.why}.`;
      return [createProblem(message, "Restore it from a copy, or move it aside to begin a new one.")];
    }
    const nearestExistingPath =
      listAncestorDirectories(file).find((path) => existsSync(path)) ?? dirname(file);
    accessSync(nearestExistingPath, constants.W_OK);
    if (nearestExistingPath !== file && !statSync(nearestExistingPath).isDirectory())
      throw new Error(`${nearestExistingPath} is not a directory.`);
    return [
      createOkFinding(
        entries === 0
          ? "The audit log is empty."
          : `The audit log is intact: ${formatCount(entries, "record")}.`,
      ),
      ...(torn.length > 0
        ? [
            createNote(
              `The audit log has ${formatCount(torn.length, "truncated line")}, caused by a crash or a full disk.`,
              "Run: afteredit log --verify",
            ),
          ]
        : []),
    ];
  } catch (error) {
    const message = getErrorMessage(error);
    const fix = message.includes("format version")
      ? "Update afteredit."
      : "Fix that error, or set history.log in afteredit.json to another file.";
    return [createProblem(`The history cannot be used: ${message}`, fix)];
  }
}
