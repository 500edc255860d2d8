import { writeSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin/debug";
import type { HookEvent, HookReply } from "@afteredit/core";
import { MAX_REPLY_LENGTH, VERDICTS } from "@afteredit/core/reply-constants";
import { parsePayload } from "@afteredit/hosts";
import { loadRawPipes } from "./raw-pipes.ts";
import { sendJobToServer, type RequestOptions, executeJob } from "./connection.ts";
import { spawnDetachedHandler } from "./detached-event.ts";
import { handleProbe, isProbe } from "./probe.ts";
import { readPayload } from "./read-payload.ts";
import { mayHaveRule } from "./rule-precheck.ts";
import { splitEvent } from "./split-event.ts";

/** Always exits with code 0, because hosts interpret other exit codes as a request to block. */
export async function runHookCommand(flags: string[]): Promise<void> {
  try {
    const { sendRequest, readStdin } = loadRawPipes() ?? {};
    const payload = await readPayload(readStdin);
    writeReply(
      await (isProbe(payload) ? handleProbe(payload) : handlePayload(payload, flags, { sendRequest })),
    );
  } catch (error) {
    process.stderr.write(`${formatUnverifiedReply(error)}\n`);
  }
}

/** Writes with `writeSync`. `process.stdout` is slow to load, so it is used only for bytes that the pipe rejects. */
function writeReply(reply: string): void {
  let remainingBytes = Buffer.from(reply);
  try {
    while (remainingBytes.length > 0) remainingBytes = remainingBytes.subarray(writeSync(1, remainingBytes));
  } catch (error) {
    logDiscardedError(error);
    process.stdout.on("error", logDiscardedError).write(remainingBytes);
  }
}

/**
 * Returns the reply to `payload` in its host's format. Errors after `payload` is parsed are reported in the reply.
 */
export async function handlePayload(
  payload: unknown,
  flags: string[],
  options: RequestOptions = {},
): Promise<string> {
  const hostFlag = flags.includes("--host") ? flags[flags.indexOf("--host") + 1] : undefined;
  const exchange = parsePayload(payload, process.cwd(), hostFlag);
  if (!exchange || process.env.AFTEREDIT === "off") return "";
  // A host that reads another host's settings sends no end-of-batch event, so `--mid-batch` is ignored for it.
  if (flags.includes("--mid-batch") && !exchange.event.isUnbatched) exchange.event.isMidBatch = true;
  // Hooks from two settings files differ in the payload, the flags or the executable, so `source` includes all
  // three.
  exchange.event.source = [exchange.event.source, hostFlag, process.argv[1]].join("\n");
  try {
    const replies = await Promise.all(
      [...splitEvent(exchange.event)].map(([worktreeRoot, event]) =>
        dispatchEvent(worktreeRoot, event, options),
      ),
    );
    return exchange.render(mergeReplies(replies));
  } catch (error) {
    const text = formatUnverifiedReply(error);
    return exchange.render({
      verdict: "unverified",
      toUser: text,
      toAgent: exchange.event.type === "after-tools" ? text : undefined,
    });
  }
}

function formatUnverifiedReply(error: unknown): string {
  return `afteredit: unverified\nNothing was checked. ${String(error)}`.slice(0, MAX_REPLY_LENGTH);
}

async function dispatchEvent(
  worktreeRoot: string,
  event: HookEvent,
  options: RequestOptions,
): Promise<HookReply> {
  const mayHaveWritten = event.writes.length > 0 || event.mayWriteAnywhere;
  const job = { job: "event", event } as const;
  if (event.isMidBatch) {
    const jobWithoutWrites = { ...job, event: { ...event, writes: [], mayWriteAnywhere: false } };
    return mayHaveRule(worktreeRoot, "PostToolUse")
      ? executeJob(worktreeRoot, jobWithoutWrites, { ...options, shouldStartServer: true })
      : {};
  }
  if (event.type === "session-end" && mayHaveRule(worktreeRoot, "SessionEnd"))
    return spawnDetachedHandler(worktreeRoot, event).then(() => ({}));
  // Except for rules, these events only fetch a late result or cancel background work. Neither exists without a
  // server, so none is started.
  if (event.type === "session-end" || (event.type === "after-tools" && !mayHaveWritten)) {
    const reply = await sendJobToServer(worktreeRoot, job, options);
    if (reply || event.type === "session-end" || !mayHaveRule(worktreeRoot, "PostToolUse"))
      return reply ?? {};
  }
  return executeJob(worktreeRoot, job, { ...options, shouldStartServer: true });
}

/** Merges the replies of a batch that edited several work trees. The worst verdict is listed first. */
function mergeReplies(replies: HookReply[]): HookReply {
  const getRank = ({ verdict }: HookReply): number => (verdict ? VERDICTS.indexOf(verdict) : -1);
  const sortedReplies = replies.toSorted((a, b) => getRank(a) - getRank(b));
  const joinMessages = (texts: string[]): string | undefined =>
    texts.join("\n").slice(0, MAX_REPLY_LENGTH) || undefined;
  return {
    verdict: sortedReplies.find(({ verdict }) => verdict)?.verdict,
    toAgent: joinMessages(sortedReplies.flatMap(({ toAgent }) => toAgent ?? [])),
    toUser: joinMessages(sortedReplies.flatMap(({ toUser }) => toUser ?? [])),
    sendBack: replies.some(({ sendBack }) => sendBack),
    permission: (["deny", "ask"] as const).find((candidate) =>
      replies.some(({ permission }) => permission === candidate),
    ),
  };
}
