// Inline scripts are not parsed. Only their string literals and the adjacent calls are inspected.
import { isFile } from "@afteredit/plugin";
import { inspectScript } from "./env-loading.ts";
import { passArguments } from "./file-commands.ts";
import { parseOptions } from "./options.ts";
import { type Handler, createHandlerEntries, type Invocation } from "./shell.ts";

const STRING_LITERAL = /^[ \t]*(?:#|\/\/).*|("""|'''|["'`])((?:\\[^]|(?!\1)[^\\])*)\1/gm;
const OPEN_CALL = /open|read|load|copy|require|import|file|path|parse|config|dotenv|subprocess|spawn|exec/i;
const WRITE_CALL =
  /(?<!std(out|err)\.)write|appendFile|\bdump\(|unlink|\bremove\(|\brm(Sync)?\(|rename|put_contents|inplace|["'][wa]b?\+?["']/i;
const NON_ACCESS_PREFIX =
  /((exists|isfile|stat|print|log|(?<!File\.)write|replace|includes|with|append|push|add)(Sync)?\(|[=!]=)\s*$/i;
const NON_ACCESS_SUFFIX = /^\s*((not )?in\b|[=!]=|\)\.(exists|is_file)\()/;
const COMMAND_PREFIX = /\b(system|popen|exec|execSync|run|call|check_output|getoutput)\(\s*$/;
const WRITE_PREFIX = /(writeFile|appendFile)(Sync)?\(\s*$/;
const WRITE_SUFFIX = /^\s*(,\s*(mode=)?["'][wax]|\)\.write_)/;
const READ_PREFIX = /\b(readFile(Sync)?|require|load_dotenv)\(\s*$/;
const READ_SUFFIX = /^\s*\)\.read\w*\(\)/;
const MAX_PATH_LENGTH = 300;

export const interpreters = createHandlerEntries({
  "python py pypy": createInterpreterHandler("c", "W X m"),
  "node bun tsx deno": createInterpreterHandler("e p eval print", "r require import env-file"),
  "perl ruby": createInterpreterHandler("e E", "I M r"),
  php: createInterpreterHandler("r", "d"),
});

function createInterpreterHandler(scriptOptions: string, valueOptions: string): Handler {
  return (call) => {
    const { name, shell, input, runCommand } = call;
    // perl and ruby attach a backup suffix to `-i`, and node accepts `-pe` as one option.
    const args = call.args.map((arg) =>
      /^(perl|ruby)/.test(name)
        ? arg.replace(/^(-[\dlnpaw]*i).+/, "$1")
        : arg === "-pe" || arg === "eval"
          ? "-e"
          : arg,
    );
    const { operands, getValues, hasOption } = parseOptions(
      args,
      `${scriptOptions} ${valueOptions}`,
      !args.includes("-m"),
    );
    const scripts = getValues(scriptOptions);
    if (getValues("m").includes("venv")) return undefined;
    if (scripts.length === 0 && /afteredit(\.cjs)?$/.test(operands[0] ?? ""))
      return runCommand(operands, shell);
    if (scripts.length === 0 && input && (operands[0] ?? "-") === "-") scripts.push(input());
    for (const script of scripts) analyzeInlineScript(script, call);
    if (scripts.length > 0) shell.recordAccesses("pass", getValues("env-file"));
    if (hasOption("i") && /^(perl|ruby)/.test(name)) shell.recordAccesses("write", operands);
    else passArguments({ name, args: operands, shell });
    return undefined;
  };
}

function analyzeInlineScript(script: string, { shell, runScript }: Invocation): void {
  inspectScript(script, shell);
  const [opensFiles, writesFiles] = [OPEN_CALL.test(script), WRITE_CALL.test(script)];
  for (const { 0: literal, 2: text, index } of script.matchAll(STRING_LITERAL)) {
    if (!text) continue;
    const before = script.slice(Math.max(0, index - 40), index);
    const after = script.slice(index + literal.length, index + literal.length + 40);
    if (COMMAND_PREFIX.test(before)) runScript(text, shell.fork());
    if (text.length > MAX_PATH_LENGTH || /\n|\\n/.test(text)) continue;
    if (NON_ACCESS_PREFIX.test(before) || NON_ACCESS_SUFFIX.test(after)) continue;
    // Perl prefixes the file name with the open mode.
    const file = text.replace(/^[<>]+\s*/, "");
    const isOnlyRead = READ_PREFIX.test(before) || READ_SUFFIX.test(after);
    const isWritten =
      WRITE_PREFIX.test(before) || (/(open|Path)\(\s*$/.test(before) && WRITE_SUFFIX.test(after));
    if (isWritten || (writesFiles && !isOnlyRead && isFile(shell.resolvePath(file))))
      shell.recordAccesses("write", [file]);
    else if (opensFiles) shell.recordAccesses("pass", [file]);
  }
}
