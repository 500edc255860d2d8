export interface ParsedOptions {
  operands: string[];
  /** `has` and `values` take space-separated option names without dashes. */
  hasOption: (names: string) => boolean;
  getValues: (names: string) => string[];
  /** The options in command-line order, each with its value or "". */
  entries: [name: string, value: string][];
}

/**
 * Parses `args` like getopt. `valueOptions` has the space-separated names of the options that take a value. With
 * `endsAtOperand`, for a command that runs another, the options end at the first operand.
 */
export function parseOptions(args: string[], valueOptions = "", endsAtOperand = false): ParsedOptions {
  const takesValue = new Set(valueOptions.split(" "));
  const entries: ParsedOptions["entries"] = [];
  // Reversed, because `shift` is slow on a long array.
  const rest = args.toReversed();
  let operands: string[] = [];
  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    const isOperand = !/^-./.test(arg);
    if (isOperand) operands.push(arg);
    if (arg === "--" || (isOperand && endsAtOperand)) break;
    if (isOperand) continue;
    const [, long, value] = /^--([^=]*)(?:=([^]*))?/.exec(arg) ?? [];
    if (long !== undefined) {
      entries.push([long, value ?? (takesValue.has(long) ? rest.pop() : "") ?? ""]);
      continue;
    }
    for (let index = 1; index < arg.length; index++) {
      const letter = arg.charAt(index);
      entries.push([letter, takesValue.has(letter) ? arg.slice(index + 1) || (rest.pop() ?? "") : ""]);
      if (takesValue.has(letter)) break;
    }
  }
  operands = operands.concat(rest.reverse());
  const getValues = (names: string): string[] =>
    entries.filter(([name]) => names.split(" ").includes(name)).map(([, value]) => value);
  return { operands, entries, getValues, hasOption: (names) => getValues(names).length > 0 };
}
