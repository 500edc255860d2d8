import { parseArgs } from "node:util";
import { TEST_FLAGS, VET_FLAGS } from "./flags.ts";

export type Subcommand = "test" | "vet";

/** The arguments of one `go test` or `go vet`. Each flag is one argument: `-name` or `-name=value`. */
export interface GoArguments {
  patterns: string[];
  buildFlags: string[];
  commandFlags: string[];
  /** For the test binary. */
  binaryArgs: string[];
}

const FLAG = /^--?([^-=][^=]*)(?:=(.*))?$/s;

/** Throws an `Error` that names the first argument that the runner cannot reproduce. */
export function parseGoArguments(subcommand: Subcommand, args: string[]): GoArguments {
  const parsed: GoArguments = { patterns: [], buildFlags: [], commandFlags: [], binaryArgs: [] };
  const definitions = subcommand === "test" ? TEST_FLAGS : VET_FLAGS;
  const remaining = [...args];
  let isPatternListClosed = false;
  for (let arg = remaining.shift(); arg !== undefined; arg = remaining.shift()) {
    const unsupported = new Error(`The argument "${arg}" of go ${subcommand} is not supported.`);
    const [, fullName, inlineValue] = FLAG.exec(arg) ?? [];
    if (fullName === undefined) {
      if (isPatternListClosed || /^(?:-|(?:all|std|cmd|tool)$)|\.go$|@/.test(arg)) throw unsupported;
      parsed.patterns.push(arg);
      continue;
    }
    isPatternListClosed = parsed.patterns.length > 0;
    const name = fullName.replace(/^test\./, "");
    const definition = definitions.get(name);
    if (subcommand === "test" && name === "args") {
      parsed.binaryArgs.push(...remaining.splice(0));
    } else if (subcommand === "test" && !definition && isPatternListClosed) {
      // go test passes an unknown flag to the binary, with the next argument if that can be its value.
      const hasValue = inlineValue === undefined && remaining[0]?.startsWith("-") === false;
      parsed.binaryArgs.push(arg, ...remaining.splice(0, hasValue ? 1 : 0));
    } else {
      if (!definition || definition.role === "unsupported") throw unsupported;
      const value = inlineValue ?? (definition.takesValue ? remaining.shift() : undefined);
      if (definition.takesValue && value === undefined) throw new Error(`The flag "${arg}" has no value.`);
      if (name === "vet" && value !== "off") throw unsupported;
      const flag = value === undefined ? `-${name}` : `-${name}=${value}`;
      if (definition.role === "build") parsed.buildFlags.push(flag);
      if (definition.role === "command") parsed.commandFlags.push(flag);
    }
  }
  return parsed.patterns.length > 0 ? parsed : { ...parsed, patterns: ["."] };
}

/** The arguments that gotestsum passes to `go test`. Its options other than `--packages` only format reports. */
export function convertGotestsumArguments(args: string[]): string[] {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      packages: { ...text, multiple: true },
      format: { ...text, short: "f" },
      "format-icons": text,
      "format-hide-empty-pkg": flag,
      "format-hivis": flag,
      "hide-summary": text,
      "no-color": flag,
      jsonfile: text,
      junitfile: text,
      "junitfile-project-name": text,
      "junitfile-testcase-classname": text,
      "junitfile-testsuite-name": text,
      "junitfile-hide-empty-pkg": flag,
    },
  });
  const patterns = (values.packages ?? []).flatMap((list) => list.split(/\s+/)).filter(Boolean);
  return patterns.length + positionals.length === 0 ? ["./..."] : [...patterns, ...positionals];
}
