import { resolve } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import type { CommandStep } from "../api/command-step.ts";

/** The long names of all options that a tool's runner accepts. */
export interface OptionSpec {
  /** Options without a value. */
  flags: string[];
  /** Options with a value. Each may be repeated. */
  valueOptions: string[];
  /** The one-letter form of an option, by long name. */
  shortNames?: Record<string, string>;
}

/** The options and positional arguments of one step. */
export class StepArguments {
  readonly step: CommandStep;
  readonly positionals: string[];
  /** In command line order. */
  readonly options: { name: string; value?: string }[];

  /** Throws an `Error` that names the first of `args` that is not in `spec`. */
  constructor(step: CommandStep, spec: OptionSpec, args: string[] = step.args) {
    const options: NonNullable<ParseArgsConfig["options"]> = {};
    for (const name of [...spec.flags, ...spec.valueOptions]) {
      const short = spec.shortNames?.[name];
      options[name] = { type: spec.flags.includes(name) ? "boolean" : "string", ...(short && { short }) };
    }
    try {
      const { positionals, tokens } = parseArgs({ args, options, allowPositionals: true, tokens: true });
      if (positionals.includes("-")) throw new Error("Argument '-' reads standard input");
      this.step = step;
      this.positionals = positionals;
      this.options = tokens.flatMap((token) =>
        token.kind === "option" ? { name: token.name, value: token.value } : [],
      );
    } catch (cause) {
      // The later sentences of a `parseArgs` error advise on quoting.
      const [reason = ""] = (cause as Error).message.split(/\.(?:\s|$)/);
      throw new Error(`${reason} in the arguments of ${step.program}.`, { cause });
    }
  }

  hasOption(name: string): boolean {
    return this.options.some((option) => option.name === name);
  }

  /** The last value, if the option is repeated. */
  getValue(name: string): string | undefined {
    return this.getValues(name).at(-1);
  }

  getValues(name: string): string[] {
    return this.options.flatMap((option) => (option.name === name ? (option.value ?? []) : []));
  }

  /** The values of an option that takes a path, resolved against the step's directory. */
  resolvePaths(name: string): string[] {
    return this.getValues(name).map((path) => resolve(this.step.directory, path));
  }

  /** The options in `names`, which take paths, as arguments for a command in any directory. */
  serializePathOptions(names: string[]): string[] {
    return names.flatMap((name) => this.resolvePaths(name).flatMap((path) => [`--${name}`, path]));
  }

  /** The options in `names` as command line arguments, in their original order. */
  serializeOptions(names: string[]): string[] {
    return this.options
      .filter(({ name }) => names.includes(name))
      .map(({ name, value }) => (value === undefined ? `--${name}` : `--${name}=${value}`));
  }
}
