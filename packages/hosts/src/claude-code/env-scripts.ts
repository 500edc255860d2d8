// Claude Code sources these scripts before each Bash command. Their variables do not reach hooks by themselves.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The events whose hooks are given a CLAUDE_ENV_FILE, in the order in which their scripts are sourced. */
const EVENT_ORDER = ["setup", "sessionstart", "cwdchanged", "filechanged"];

/** Returns the user's own CLAUDE_ENV_FILE, and then the scripts that hooks have written for the session. */
export function listEnvScripts(sessionId: string, transcriptPath: string | undefined): string[] {
  const { CLAUDE_ENV_FILE: userScript } = process.env;
  // A transcript lies in <config directory>/projects/<project>/.
  const directory = transcriptPath && join(dirname(transcriptPath), "../../session-env", basename(sessionId));
  const isListable = directory && sessionId && existsSync(`${directory}/.`);
  const names = isListable ? readdirSync(directory) : [];
  const hookScripts = EVENT_ORDER.flatMap((event) =>
    names
      .filter((name) => name.startsWith(`${event}-hook-`) && name.endsWith(".sh"))
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
      .map((name) => join(directory ?? "", name)),
  );
  return [...new Set([...(userScript && existsSync(userScript) ? [userScript] : []), ...hookScripts])];
}
