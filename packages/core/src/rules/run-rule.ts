import { randomUUID } from "node:crypto";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import { execa } from "execa";
import type { Environment } from "../model/hook-event.ts";
import { createMasker, type Masker } from "../guard/masker.ts";
import { collectSecrets } from "../guard/secrets.ts";
import { killProcessTree } from "../system/kill-process-tree.ts";
import { getErrorMessage } from "../system/user-error.ts";
import { buildRuleCommand, createPlaceholderVariables } from "../config/rule-placeholders.ts";
import type { Rule } from "../config/schemas/rules.ts";

/** The input of one run of a rule. Every field except `proposedContent` is written to its stdin as JSON. */
export interface RuleInput {
  host?: string;
  session?: string;
  agent?: string;
  cwd?: string;
  prompt?: string;
  tool?: string;
  command?: string;
  error?: string;
  file?: string;
  /** The content that `file` is about to get. If set, `{{file}}` is a temporary file with this content. */
  proposedContent?: string;
}

export interface RuleResult {
  /** `unverified` means that the command did not start, or was killed. */
  verdict: "passed" | "failed" | "unverified";
  /** For example `exited with 3`. */
  exitDescription: string;
  /** stdout and stderr, interleaved, with secrets masked. A long output is truncated in the middle. */
  output: string;
}

export interface RuleContext {
  worktreeRoot: string;
  env: Environment;
  signal?: AbortSignal;
}

const EXCERPT_BYTES = 8000;
// Read this much beyond `EXCERPT_BYTES`, so that a secret that spans the truncation point is masked.
const MARGIN_BYTES = 8000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const POLL_INTERVAL_MS = 100;

/** Runs `rule` once in the work tree root, ignoring its `matcher` and `files`. Never rejects. */
export async function runRule(rule: Rule, ruleInput: RuleInput, context: RuleContext): Promise<RuleResult> {
  let directory: string | undefined;
  let outputFd: number | undefined;
  try {
    directory = mkdtempSync(join(tmpdir(), "afteredit-rule-"));
    const { proposedContent, ...stdinFields } = ruleInput;
    const { file = "", tool = "" } = stdinFields;
    const placeholderFile =
      proposedContent === undefined ? file : join(directory, "proposed", basename(file));
    if (proposedContent !== undefined) {
      mkdirSync(join(directory, "proposed"));
      writeFileSync(placeholderFile, proposedContent, { mode: 0o600 });
    }
    // Use a file, because a background process of the rule would keep a pipe open, or die when it is closed.
    outputFd = openSync(join(directory, "output"), "a+");
    const values = { file: placeholderFile, tool };
    const env = {
      ...context.env,
      ...createPlaceholderVariables(values),
      AFTEREDIT_PATH: file,
      PWD: context.worktreeRoot,
    };
    const input = `${JSON.stringify({ event: rule.on, ...stdinFields })}\n`;
    const exitResult = await runRuleProcess(
      buildRuleCommand(rule.run, values),
      { ...context, env, input, outputFd },
      rule.timeout,
    );
    const isSilent = fstatSync(outputFd).size === 0;
    const secrets = isSilent
      ? []
      : collectSecrets(
          { worktreeRoot: context.worktreeRoot, env: context.env },
          exitResult.verdict !== "passed",
        );
    return {
      ...exitResult,
      output: readExcerpt(outputFd, createMasker(secrets)).replaceAll(placeholderFile, () => file),
    };
  } catch (error) {
    return { verdict: "unverified", exitDescription: "did not start", output: getErrorMessage(error) };
  } finally {
    if (outputFd !== undefined) closeSync(outputFd);
    try {
      if (directory !== undefined) rmSync(directory, { recursive: true, force: true });
    } catch (error) {
      // Windows cannot delete a file that a background process has open.
      logDiscardedError(error);
    }
  }
}

async function runRuleProcess(
  [program = "", ...args]: string[],
  { worktreeRoot, env, signal, input, outputFd }: RuleContext & { input: string; outputFd: number },
  timeoutSeconds: number,
): Promise<Omit<RuleResult, "output">> {
  const processTag = randomUUID();
  const child = execa(program, args, {
    cwd: worktreeRoot,
    env: { ...env, AFTEREDIT_RULE: processTag },
    extendEnv: false,
    // execa's types accept only the first few file descriptors.
    stdio: ["pipe", outputFd as 3, outputFd as 3],
    detached: process.platform !== "win32",
    reject: false,
  });
  child.stdin.end(input);
  const deadline = performance.now() + timeoutSeconds * 1000;
  let killDescription: string | undefined;
  const pollTimer = setInterval(() => {
    if (signal?.aborted) killDescription ??= "was cancelled";
    if (performance.now() > deadline) killDescription ??= `was killed after ${timeoutSeconds} s`;
    if (fstatSync(outputFd).size > MAX_OUTPUT_BYTES) killDescription ??= "was killed after printing 64 MB";
    if (killDescription !== undefined)
      killProcessTree(child.exitCode === null ? child.pid : undefined, processTag);
  }, POLL_INTERVAL_MS);
  const { exitCode, code, signal: exitSignal, originalMessage } = await child;
  clearInterval(pollTimer);
  if (killDescription !== undefined) return { verdict: "unverified", exitDescription: killDescription };
  if (exitSignal !== undefined) return { verdict: "unverified", exitDescription: `got ${exitSignal}` };
  if (code === "ENOENT") throw new Error(`${program} is not on PATH.`);
  if (exitCode === undefined) throw new Error(originalMessage);
  return { verdict: exitCode === 0 ? "passed" : "failed", exitDescription: `exited with ${exitCode}` };
}

function readExcerpt(outputFd: number, mask: Masker): string {
  const { size } = fstatSync(outputFd);
  const readRange = (from: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    return mask(bytes.toString("utf8", 0, readSync(outputFd, bytes, 0, length, from)));
  };
  if (size <= 2 * EXCERPT_BYTES) return readRange(0, size);
  const length = EXCERPT_BYTES + MARGIN_BYTES;
  return `${readRange(0, length).slice(0, EXCERPT_BYTES)}\n…\n${readRange(size - length, length).slice(-EXCERPT_BYTES)}`;
}
