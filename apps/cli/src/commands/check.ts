import { type Report, formatTerminalReport, type Verdict } from "@afteredit/core";
import { executeJob } from "../client/connection.ts";
import type { FormatOptions } from "../formats/unverified-results.ts";
import { formatAnnotations } from "../formats/github.ts";
import { escapeCiCommands, formatEscapedJson } from "../formats/escape-ci-commands.ts";
import { formatJunit } from "../formats/junit.ts";
import { createSarifLog } from "../formats/sarif.ts";
import { VERSION } from "../installation.ts";
import { runWithSignalHandling } from "./signal-handling.ts";
import { createStreamColors } from "./print.ts";
import { startProgress } from "./progress.ts";

export interface CheckOptions extends FormatOptions {
  since?: string;
  write?: boolean;
  json?: boolean;
  format?: keyof typeof FORMATS;
}

export const FORMATS = {
  text: formatText,
  json: formatEscapedJson,
  sarif: (report, options) => formatEscapedJson(createSarifLog(report, options, VERSION)),
  junit: formatJunit,
  github: (report, options) =>
    [...formatAnnotations(report, options), formatText(report, options)].join("\n"),
} satisfies Record<string, (report: Report, options: FormatOptions) => string>;

// The verdict is `pending` only if the server was stopped during the check.
const EXIT_CODES: Record<Verdict, number> = {
  failed: 1,
  pending: 3,
  unverified: 3,
  "nothing-new": 0,
  passed: 0,
};

export async function runCheckCommand(
  worktreeRoot: string,
  paths: string[],
  options: CheckOptions,
): Promise<void> {
  const { since, write = false, format = options.json ? "json" : "text" } = options;
  const progress = startProgress();
  const report = await runWithSignalHandling((signal) =>
    executeJob(
      worktreeRoot,
      { job: "check", paths, since, write },
      { signal, onProgress: progress?.showChecks },
    ).finally(progress?.end),
  );
  process.stdout.write(`${FORMATS[format](report, options)}\n`);
  // The JSON report contains the notices. The other machine-readable formats have no field for them.
  const noticeStream = format === "text" || format === "github" ? process.stdout : process.stderr;
  for (const notice of format === "json" ? [] : (report.notices ?? []))
    noticeStream.write(`${escapeCiCommands(notice)}\n`);
  const hasError = report.checks.some(({ findings }) =>
    findings.some(({ severity }) => severity === "error"),
  );
  const isAllowed = report.verdict === "unverified" && options.allowUnverified;
  process.exitCode =
    options.failOnOld && hasError ? EXIT_CODES.failed : isAllowed ? 0 : EXIT_CODES[report.verdict];
}

/** Always escapes CI commands, because a container in a CI job has none of the runner's environment variables. */
function formatText(report: Report, { failOnOld }: FormatOptions): string {
  return escapeCiCommands(
    formatTerminalReport(report, { colors: createStreamColors(process.stdout), failOnOld }),
  );
}
