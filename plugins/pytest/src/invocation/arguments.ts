// Splits pytest's arguments as argparse does. `parseArgs` of node:util has neither optional values nor unknown arity.
import { OPTIONS } from "./options.ts";

export interface PytestArguments {
  /** The words that are certainly paths or node ids. */
  paths: string[];
  /** The options to pass to pytest. The words after an unknown option stay behind it, and pytest decides what they are. */
  forwarded: string[];
  /** The options, with their values, that do not affect a test's result. */
  omitted: string[];
}

/** Throws an `Error` that names the first argument that a targeted run cannot reproduce. */
export function parsePytestArguments(args: string[]): PytestArguments {
  const parsed: PytestArguments = { paths: [], forwarded: [], omitted: [] };
  const remaining = [...args];
  const takeValue = (): string[] => (isOption(remaining[0] ?? "--") ? [] : remaining.splice(0, 1));

  for (let word = remaining.shift(); word !== undefined; word = remaining.shift()) {
    if (word === "--") {
      parsed.paths.push(...remaining.splice(0).map((path) => path.replace(/^-/, "./-")));
    } else if (!isOption(word)) parsed.paths.push(word);
    else {
      const isLong = word.startsWith("--");
      const name = isLong ? word.replace(/=.*/s, "") : word.slice(0, 2);
      const suffix = word.slice(name.length);
      const { action = "forward", arity } = OPTIONS.get(name) ?? {};
      if (action === "reject") throw new Error(`A targeted run cannot reproduce pytest's option ${name}.`);
      const words = [word];
      if (arity === "none" && !isLong && suffix !== "") {
        // A cluster of short options, such as -xvs.
        words[0] = name;
        remaining.unshift(`-${suffix}`);
      } else if (suffix === "" && arity === undefined) {
        for (let value = takeValue(); value.length > 0; value = takeValue()) words.push(...value);
      } else if (suffix === "" && arity !== "none") {
        words.push(...takeValue());
        if (arity === "required" && words.length === 1)
          throw new Error(`pytest's option ${name} requires a value.`);
      }
      parsed[action === "omit" ? "omitted" : "forwarded"].push(...words);
    }
  }
  const argumentFile = args.find((word) => word.startsWith("@"));
  if (argumentFile) throw new Error(`pytest's argument file ${argumentFile} is not supported.`);
  return parsed;
}

/** argparse reads a negative number, and a word with a space in the option's name, as a value. */
function isOption(word: string): boolean {
  if (!/^-./s.test(word) || /^-\d*\.?\d+$/.test(word)) return false;
  return !word.includes(" ") || /^--[\w-]+=/.test(word) || OPTIONS.has(word.slice(0, 2));
}
