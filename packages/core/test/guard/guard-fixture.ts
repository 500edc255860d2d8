// Runs the guard middleware in isolation, with Claude Code payloads.
import { execFileSync } from "node:child_process";
import { parsePayload } from "../../../hosts/src/index.ts";
import { CommandChanges } from "../../src/guard/command-changes.ts";
import { GuardMiddleware } from "../../src/hooks/middleware/guard-middleware.ts";
import { createTemporaryDirectory } from "./temporary-directory.ts";

/** Has the format of a private key, but is not a valid key. */
export const PRIVATE_KEY = [
  "-----BEGIN PRIVATE KEY-----",
  "TUFERS1VUC1LRVktNGY5YTFjNzdlMA",
  "-----END PRIVATE KEY-----\n",
].join("\n");

export function createGuardFixture(
  files,
  tree = createTemporaryDirectory(files),
  stateDirectory = createTemporaryDirectory(),
) {
  const projectLoader = { loadConfig: async () => ({ vendored: ["node_modules"], config: { guard: {} } }) };
  const middleware = new GuardMiddleware(
    { worktreeRoot: tree, stateDirectory, projectLoader } as never,
    new CommandChanges(stateDirectory, projectLoader as never),
  );
  const send = async (hook_event_name, fields = {}, inner = {}) => {
    const { event } = parsePayload({ hook_event_name, cwd: tree, session_id: "s", ...fields }, tree);
    const call = {
      event,
      env: { HOME: `${tree}/home` },
      disconnectSignal: new AbortController().signal,
      likelyWrites: [],
    };
    return { ...(await middleware.handle(call, async () => inner)), likelyWrites: call.likelyWrites };
  };
  const use = (tool_name, tool_input) => send("PreToolUse", { tool_name, tool_input });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: tree,
      stdio: "pipe",
    });
  return {
    tree,
    send,
    use,
    shell: (command) => use("Bash", { command }),
    git,
    commit: () => {
      git("init", "-q");
      git("add", "-A");
      git("commit", "-qm", "Change files");
    },
    restarted: () => createGuardFixture({}, tree, stateDirectory),
  };
}
