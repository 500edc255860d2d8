import { logDiscardedError } from "@afteredit/plugin/debug";
import { printLines } from "./print.ts";

export async function runUiCommand(worktreeRoot: string, shouldOpenBrowser: boolean): Promise<void> {
  // Imported lazily, so that other commands do not load the UI server.
  const { startUiServer } = await import("../ui/serve.ts");
  const { url, createSingleUseUrl } = await startUiServer(worktreeRoot);
  printLines(url);
  process.stderr.write("Anyone with this URL can run commands as you. Press Ctrl-C to stop the UI server.\n");
  if (!shouldOpenBrowser) return;
  const { default: open } = await import("open");
  // Other local users can read the browser's command line, so the browser receives a single-use URL.
  const browser = await open(createSingleUseUrl()).catch(logDiscardedError);
  browser?.on("error", logDiscardedError);
}
