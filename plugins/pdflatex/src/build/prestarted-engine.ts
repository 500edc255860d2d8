// Loading the format takes most of a short document's pass, so the pdflatex process of the next pass is started in
// advance.
import { statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import {
  type ExecResult,
  listAncestorDirectories,
  logFallback,
  mayBeWrittenSince,
  PrestartedProcessPool,
  readText,
  logDiscardedError,
} from "@afteredit/plugin";
import { createEngineCommand, parseRecordedPaths } from "./engine-command.ts";
import { resetBuildDirectory } from "./build-directory.ts";
import { getBuildFile, type Job } from "./job.ts";

interface WaitingProcess {
  key: string;
  startTimeMs: number;
  release: (line: string) => void;
  exitResult: Promise<ExecResult | undefined>;
  controller: AbortController;
}

// TeX reads a line from the terminal only in scroll mode.
const WAIT_MACRO = String.raw`\begingroup\read-1 to\go\endgroup\nonstopmode`;
const INPUT_MACRO = String.raw`\csname @@input\endcsname`;
// TeX accepts other file names literally only on the command line.
const SAFE_FILE_NAME = /^[\w.-]+$/;

/**
 * A pdflatex process that has loaded its format and read no project file. It waits to run one pass of the most
 * recently built document.
 */
export class PrestartedEngine {
  readonly #pool = new PrestartedProcessPool<WaitingProcess>({
    size: 1,
    refillDelayMs: 50,
    // TeX reads the clock at start-up, so this bounds the error of `\time`.
    maxIdleMs: 120_000,
    stopProcess: ({ controller }) => controller.abort(),
  });

  /** Schedules a process for `job`, whose build must have ended. Starting it empties `job.buildDirectory`. */
  scheduleStart(job: Job): void {
    this.stop();
    // On Windows, the process would prevent renaming the document's directory.
    if (process.platform === "win32") return;
    this.#pool.scheduleRefill(() => {
      try {
        return startWaitingProcess(job);
      } catch (error) {
        logDiscardedError(error);
        // The next build reports any problem with the directories.
        return undefined;
      }
    });
  }

  /** Cancels a scheduled start. Must be called before a build. */
  cancelScheduledStart(): void {
    this.#pool.cancelRefill();
  }

  /** Returns undefined if the pass must run in a new process. */
  async run(job: Job): Promise<ExecResult | undefined> {
    job.signal?.throwIfAborted();
    const waiting = this.#pool.take(({ key }) => key === computePrestartKey(job));
    if (!waiting) return undefined;
    const abort = (): void => waiting.controller.abort();
    job.signal?.addEventListener("abort", abort);
    waiting.release("\n");
    const result = await waiting.exitResult;
    job.signal?.removeEventListener("abort", abort);
    if (isInstallationUnchangedSince(waiting.startTimeMs, job)) return result;
    logFallback(
      "The TeX installation may have changed since pdflatex was prestarted, so the pass runs again.",
    );
    return undefined;
  }

  stop(): void {
    this.#pool.stop();
  }
}

function startWaitingProcess(job: Job): WaitingProcess | undefined {
  const key = computePrestartKey(job);
  if (key === undefined) return undefined;
  resetBuildDirectory(job);
  const { name, base } = parse(job.document);
  const args = ["-interaction=scrollmode", `-jobname=${name}`, `${WAIT_MACRO}${INPUT_MACRO} ./${base}`];
  const { command, options } = createEngineCommand(job, args);
  const controller = new AbortController();
  let release: WaitingProcess["release"] = () => undefined;
  const input = new Promise<string>((resolve) => (release = resolve));
  const startTimeMs = Date.now();
  const exitResult = job.project
    .exec(command, { ...options, input, signal: controller.signal })
    .catch(logDiscardedError);
  return { key, startTimeMs, release, exitResult, controller };
}

/**
 * Returns a key of everything that pdflatex reads before it waits, or undefined if a prestarted process cannot run
 * `job`.
 */
function computePrestartKey({ document, engines }: Job): string | undefined {
  // A first line that starts with `%&` selects a different format than the preloaded one.
  const isSupported = engines[0] === "pdflatex" && SAFE_FILE_NAME.test(basename(document));
  if (!isSupported || readText(document).startsWith("%&")) return undefined;
  // A process keeps its working directory when another directory is moved to that path.
  const { dev, ino } = statSync(dirname(document));
  return [document, dev, ino, new Date().toDateString()].join("\0");
}

/** Whether TeX's configuration, format and ls-R databases are all older than `timeMs`. */
function isInstallationUnchangedSince(timeMs: number, job: Job): boolean {
  const openedFiles = parseRecordedPaths(readText(getBuildFile(job, ".fls")), "INPUT", dirname(job.document));
  const startupFiles = openedFiles.filter((file) => /\.(cnf|fmt)$/.test(file));
  const databaseFiles = startupFiles
    .flatMap((file) => listAncestorDirectories(dirname(file)))
    .map((directory) => join(directory, "ls-R"));
  const isOlder = (file: string): boolean =>
    !mayBeWrittenSince(statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0, timeMs);
  return startupFiles.length > 0 && [...startupFiles, ...new Set(databaseFiles)].every(isOlder);
}
