import { formatCheckName, type Status, formatTerminalReport } from "@afteredit/core";
import { VERDICTS } from "@afteredit/core/reply-constants";
import { executeJob, startServer } from "../client/connection.ts";
import { isCi } from "../client/environment.ts";
import { createStreamColors, printLines, printJson } from "./print.ts";

export async function runStatusCommand(worktreeRoot: string, isJsonOutput: boolean): Promise<void> {
  const report = await executeJob(worktreeRoot, { job: "status" });
  if (isJsonOutput) return printJson(report);
  const colors = createStreamColors(process.stdout);
  const verdict = VERDICTS.find((candidate) => report.open.some((check) => check.verdict === candidate));
  printLines(
    ...formatProcessTable(report),
    "",
    verdict
      ? formatTerminalReport({ verdict, checks: report.open }, { colors })
      : colors.green("No open failures."),
  );
}

function formatProcessTable({ server, workers, workerMemory }: Status): string[] {
  const { bold, dim } = createStreamColors(process.stdout);
  if (!server) return [`${bold("server")} is not running. ${dim("The next hook starts it.")}`];
  const rows = [
    { name: "server", ...server },
    ...workers.map((worker) => ({
      name: `  ${formatCheckName({ id: worker.check, root: worker.root })}`,
      ...worker,
    })),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  const lines = rows.map(({ name, pid, memory }, index) => {
    // On Windows a worker's memory usage is unknown until its first response.
    const size = memory > 0 ? formatMegabytes(memory) : "starting";
    return `${(index === 0 ? bold : String)(name.padEnd(width))}  ${size.padStart(8)}  ${dim(`pid ${pid}`)}`;
  });
  // A server of an older build also responds to `status`, possibly without `workerMemory`.
  if (!(workerMemory as Status["workerMemory"] | undefined)) return lines;
  const { used, cap, evicted } = workerMemory;
  const evictionText = evicted > 0 ? ` Evicted to stay under this limit: ${evicted}.` : "";
  return [
    ...lines,
    dim(`Workers hold ${formatMegabytes(used)} of ${formatMegabytes(cap)} ("workerMemory").${evictionText}`),
  ];
}

function formatMegabytes(bytes: number): string {
  return `${Math.round(bytes / 1024 ** 2)} MB`;
}

export async function runStartCommand(worktreeRoot: string): Promise<void> {
  if (!(await startServer(worktreeRoot)))
    throw new Error(
      "The server failed to start. Checks still run without it, but start their tools each time.",
    );
  printLines(`The server is running.${isCi() ? " End the CI job with `afteredit stop`." : ""}`);
}
