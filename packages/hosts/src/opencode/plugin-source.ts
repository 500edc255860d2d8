import type { LaunchConfig } from "../host-adapter.ts";
import { CRASH_MESSAGE, NOT_INSTALLED_MESSAGE } from "../shared/launcher.ts";

export const FIRST_LINE =
  "// Written by `afteredit init`, which replaces it. `afteredit uninstall` removes it.";

/**
 * Returns the source of the plugin that passes OpenCode's events to `afteredit hook`. The plugin throws only to
 * deny a tool call. `init` compares this text with the installed script, so any change makes existing
 * installations outdated.
 */
export function generatePluginSource(launch: LaunchConfig): string {
  const command = launch.portable ? ["afteredit"] : [launch.command, ...launch.args];
  return `${FIRST_LINE}
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const COMMAND = [${command.map((argument) => JSON.stringify(argument)).join(", ")}];
const MISSING = ${JSON.stringify(NOT_INSTALLED_MESSAGE)};
const CRASHED = ${JSON.stringify(CRASH_MESSAGE)};

export const afteredit = async ({ client, directory, worktree }) => {
  const roots = new Map(); // A subagent has a session of its own.
  const started = new Set();
  const turns = new Map();
  const running = new Set();
  const owed = new Map(); // Nothing can be added to a tool's error.
  const queues = new Map();
  const troubles = new Set();
  let stopping, closing;

  const show = (message) => {
    // A one-off run has no screen, and ends as soon as the agent is idle.
    if (closing) return void process.stderr.write(message + "\\n");
    const body = { message, variant: "warning", duration: 15000 };
    client.tui.showToast({ body }).catch(() => {});
  };

  const ask = (payload) =>
    new Promise((resolve) => {
      const fail = (trouble) => {
        if (!troubles.has(trouble)) show(trouble);
        troubles.add(trouble);
        resolve({});
      };
      const local = [directory, worktree].map((folder) => join(folder, "node_modules/.bin/afteredit"));
      const [program, ...args] = local.some(existsSync) ? [local.find(existsSync)] : COMMAND;
      const child = spawn(program, [...args, "hook"], { cwd: directory, stdio: ["pipe", "pipe", "ignore"] });
      let text = "";
      child.stdout.setEncoding("utf8").on("data", (chunk) => (text += chunk));
      child.stdin.on("error", () => {}).end(JSON.stringify({ host: "opencode", cwd: directory, ...payload }));
      child.on("error", () => fail(MISSING));
      child.on("close", (code) => {
        if (child.pid === undefined) return;
        try {
          return code === 0 ? resolve(JSON.parse(text || "{}")) : fail(CRASHED);
        } catch {
          return fail(CRASHED);
        }
      });
    }).catch(() => ({}));

  const rootOf = async (id) => {
    if (!roots.has(id)) {
      const found = await client.session.get({ path: { id } }).catch(() => undefined);
      roots.set(id, found?.data?.parentID ? await rootOf(found.data.parentID) : id);
    }
    return roots.get(id);
  };

  const send = async (event, id, fields) => {
    const next = async () => {
      const session = await rootOf(id);
      return ask({ event, session, agent: id === session ? "" : id, ...fields });
    };
    // One after another, or the edits of a batch could overtake each other.
    queues.set(id, Promise.resolve(queues.get(id)).then(next, next));
    const reply = await queues.get(id);
    if (reply.toUser) show(reply.toUser);
    return reply;
  };

  const owe = (id, { toAgent }) => toAgent && owed.set(id, [...(owed.get(id) ?? []), toAgent]);

  const stop = async (id, turn) => {
    const { sendBack, toAgent } = await send("stop", id);
    owed.delete(id);
    if (!sendBack || turns.has(id)) return;
    if (closing) return show(toAgent);
    const body = { ...turn, parts: [{ type: "text", text: toAgent }] };
    await client.session.promptAsync({ path: { id }, body }).catch(() => show(toAgent));
  };

  return {
    "chat.message": async ({ sessionID: id }, { message, parts }) => {
      if ((await rootOf(id)) !== id) return;
      turns.set(id, { agent: message.agent, model: message.model });
      if (!started.has(id)) owe(id, await send("session-start", id));
      started.add(id);
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      owe(id, await send("prompt", id, { text: typed.map((part) => part.text).join("\\n") }));
    },

    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      const { permission, toAgent } = await send("before-tool", sessionID, { tool, id: callID, args });
      if (permission) throw new Error(toAgent);
      running.add(callID);
    },

    "tool.execute.after": async ({ tool, sessionID: id, callID, args }, result) => {
      running.delete(callID);
      owe(id, await send("after-tools", id, { tool, id: callID, args, exit: result?.metadata?.exit }));
      if (!owed.has(id) || !result) return;
      const text = owed.get(id).join("\\n");
      owed.delete(id);
      if (Array.isArray(result.content)) result.content.push({ type: "text", text });
      else result.output = (result.output ?? "") + "\\n\\n" + text;
    },

    event: async ({ event: { type, properties } }) => {
      const { sessionID: id, part } = properties ?? {};
      if (part?.state?.status === "error" && running.delete(part.callID)) {
        const fields = { tool: part.tool, id: part.callID, args: part.state.input, error: part.state.error };
        owe(part.sessionID, await send("after-tools", part.sessionID, fields));
      }
      // An agent that was interrupted must stay stopped.
      if (type === "session.error" && properties.error?.name === "MessageAbortedError") turns.delete(id);
      if (type !== "session.idle" || !turns.has(id)) return;
      const turn = turns.get(id);
      turns.delete(id);
      await (stopping = stop(id, turn));
    },

    dispose: async () => {
      closing = true;
      await stopping;
      await Promise.all([...started].map((id) => send("session-end", id)));
    },
  };
};
`;
}
