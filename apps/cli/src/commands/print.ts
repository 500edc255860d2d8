import { isatty } from "node:tty";
import picocolors from "picocolors";
import { escapeCiCommands, formatEscapedJson } from "../formats/escape-ci-commands.ts";

export function printLines(...lines: string[]): void {
  const text = `${lines.join("\n")}\n`;
  process.stdout.write(process.env.GITHUB_ACTIONS ? escapeCiCommands(text) : text);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${formatEscapedJson(value)}\n`);
}

/** Replaces picocolors' own detection, which also enables colors for a pipe under CI and on Windows. */
export function createStreamColors(stream: { fd: number }): ReturnType<typeof picocolors.createColors> {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isColorEnabled = FORCE_COLOR
    ? !/^(0|false)$/.test(FORCE_COLOR)
    : isatty(stream.fd) && TERM !== "dumb";
  return picocolors.createColors(!NO_COLOR && isColorEnabled);
}
