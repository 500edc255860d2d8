import { getHistory } from "./history.ts";
import { recordFileChanges } from "./record/record-file-changes.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

/**
 * Calls `write`, which changes `file` on the user's behalf, so that the change is not attributed to a running tool
 * call. `write` is called exactly once, also if the history cannot be opened, and its error is thrown.
 */
export async function writeAsUser(location: WorkspacePaths, file: string, write: () => void): Promise<void> {
  const history = getHistory(location);
  history.reloadSettings();
  let outcome: Promise<void> | undefined;
  await history.tryTransaction(async (transaction) => {
    const path = transaction.toTreePath(file);
    if (path === undefined) return;
    recordFileChanges(transaction, [path], []);
    outcome = Promise.resolve().then(write);
    await Promise.allSettled([outcome]);
    transaction.historyIndex.files.set(path, {
      ...transaction.createReader().readVersion(path),
      watch: "named",
    });
  });
  return outcome ?? write();
}
