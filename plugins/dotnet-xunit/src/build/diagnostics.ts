import { isAbsolute, resolve } from "node:path";
import type { Finding } from "@afteredit/plugin";

const ERROR = /^(.*?)(?:\((\d+)(?:,(\d+)(?:,\d+)*)?\))?\s?: (?:fatal )?error ?(\w*): (.*)$/;
const SYNTAX = /^CS(100[1-3]|1010|102[26]|103[159]|151[349]|1525|1733|8124)$/;
const UNUSED_USING = /^(CS8019|IDE0005)$/;

/**
 * Parses the errors in the `output` of MSBuild or the compiler. An error repeated for each framework is returned
 * once.
 */
export function parseBuildErrors(output: string, baseDirectory: string): Finding[] {
  const findings = new Map<string, Finding>();
  for (const text of output.split(/\r?\n/)) {
    const [, origin = "", line, column, rule = "", message] = ERROR.exec(text.trimStart()) ?? [];
    if (message === undefined) continue;
    const finding: Finding = {
      severity: "error",
      message: message.replace(/^(.*) \[(?:\/|\w:\\).{0,1000}proj(?:::.{0,1000})?\]$/, "$1"),
      ...(rule !== "" && { rule }),
      // `origin` may be a tool name, such as CSC.
      ...((line !== undefined || isAbsolute(origin)) && { file: resolve(baseDirectory, origin) }),
      ...(Number(line) > 0 && { line: Number(line) }),
      ...(Number(column) > 0 && { column: Number(column) }),
      ...(SYNTAX.test(rule) && { syntax: true }),
      ...(UNUSED_USING.test(rule) && { deferred: true }),
    };
    findings.set(JSON.stringify(finding), finding);
  }
  return [...findings.values()];
}

/** True for an error that only a restore can fix. */
export function isRestoreError({ rule = "" }: Finding): boolean {
  return /^(NU1\d+|NETSDK(1004|1005|1047|1064|1112|1127))$/.test(rule);
}

/** True for conflicting package references, which no download can fix. */
export function isReferenceError({ rule = "" }: Finding): boolean {
  return /^NU1(008|01[015]|10[78]|20[12]|605)$/.test(rule);
}

/** True if this machine lacks the required SDK, workload or operating system, so the code may be correct. */
export function isToolMissingError({ rule = "" }: Finding): boolean {
  return /^(NETSDK(1045|1100|1139|1147|1178)|MSB(3644|4236))$/.test(rule);
}
