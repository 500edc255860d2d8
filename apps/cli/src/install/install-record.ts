import { join } from "node:path";
import { createJsonFormat, StateStore } from "@afteredit/core";
import { computeShortHash, getStateDirectory } from "@afteredit/core/paths";

/**
 * `existing` lists the arrays and objects of a settings file that existed before `init` ("" is the file itself),
 * so that `uninstall` keeps them even if they are empty. Without a record, as on a teammate's machine, all empty
 * ones are removed.
 */
interface InstallRecord {
  existing: string[];
}

export function readInstallRecord(worktreeRoot: string, settingsFile: string): InstallRecord {
  return createRecordStore(worktreeRoot, settingsFile).load() ?? { existing: [] };
}

/** Ignores write errors: the hooks are installed, and they work without a state directory. */
export function saveInstallRecord(worktreeRoot: string, settingsFile: string, record: InstallRecord): void {
  createRecordStore(worktreeRoot, settingsFile).save(record);
}

function createRecordStore(worktreeRoot: string, settingsFile: string): StateStore<InstallRecord> {
  const path = join(getStateDirectory(worktreeRoot), `init-${computeShortHash(settingsFile)}.json`);
  return new StateStore(path, createJsonFormat<InstallRecord>());
}
