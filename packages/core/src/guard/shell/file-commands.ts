// Models the file accesses of common commands.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readDirectoryNames, isDirectory } from "@afteredit/plugin";
import { readSmallFile } from "../../worktree/small-file.ts";
import { UNKNOWN } from "../access.ts";
import { isEnvName } from "../env-file.ts";
import { parseOptions } from "./options.ts";
import { createFilterOutput, limitExposure, type Output } from "./output.ts";
import { type Handler, createHandlerEntries, type Invocation, type Shell } from "./shell.ts";
import { truncateFileList } from "./expand-words.ts";

// Options whose value is a name that is never opened, or a file that the program loads without printing it.
const HARMLESS_OPTIONS =
  /^(--?(exclude|ignore|env-?file|dotenv)[\w-]*|--(message|title|body|description|name|grep|filter)|-[mx])$/i;
const CREDENTIAL_OPTIONS =
  /^--?([\w-]*key(-?(file|path|store))?|[\w-]*cert|identity(-file)?|kubeconfig|[\w-]*credentials?(-file)?|netrc-file|userconfig|var-file|defaults(-extra)?-file|ks)$/i;
// `sed 's/=.*/=redacted/'` and `awk -F= '{print $1}'`.
const NAMES_ONLY_SCRIPT = { sed: /^s\/=\.[*+]\$?\/[^/&\\\n]*\/g?$/, awk: /^\{\s*print \$1;?\s*}$/ };
const ARCHIVERS = /^(tar|zip|7z|gzip)$/;

export const fileCommands = createHandlerEntries({
  "test [ stat du file basename which type mkdir rmdir virtualenv tree fd export unset test-path": () =>
    undefined,
  "ls dir get-childitem": handleList,
  "cat get-content gc": ({ args, shell, input }) => {
    const { operands } = parseOptions(args);
    const getText = operands.length === 0 ? input : () => readFilesText(operands, shell);
    return createFilterOutput(shell.recordAccesses("read", operands), input, getText);
  },
  "tac nl less more bat strings xxd od hexdump base64 rev paste": createReaderHandler(""),
  "head tail": (call) =>
    createReaderHandler("n c", !parseOptions(call.args, "n c").hasOption("c bytes"))(call),
  "wc cksum md5sum shasum sha1sum sha256sum sha512sum": ({ name, args, shell, input }) => {
    const { operands, getValues, hasOption } = parseOptions(args, "a files0-from");
    shell.recordAccesses("read", getValues("files0-from"));
    const accesses = shell.recordAccesses("read", operands);
    // These options read the content as file names, and print them.
    if (!hasOption(name === "wc" ? "files0-from" : "c check")) limitExposure("none", accesses, input);
  },
  cmp: ({ args, shell }) => {
    const { operands, hasOption } = parseOptions(args, "i n");
    const accesses = shell.recordAccesses("read", operands);
    if (!hasOption("l b verbose print-bytes")) limitExposure("none", accesses);
  },
  cut: (call) => {
    const { operands, getValues, entries } = parseOptions(call.args, "d f delimiter fields");
    const printsNames =
      getValues("d delimiter").join() === "=" &&
      getValues("f fields").join() === "1" &&
      entries.filter(([name]) => name !== "s").length === 2;
    return printsNames
      ? limitExposure("names", call.shell.recordAccesses("read", operands), call.input)
      : createReaderHandler("d f c b")(call);
  },
  "sort uniq": (call) => {
    const outputs = call.shell.recordAccesses(
      "write",
      parseOptions(call.args, "o output").getValues("o output"),
    );
    return createReaderHandler("o k t output", call.name === "sort" && outputs.length === 0)(call);
  },
  "tee sponge set-content add-content out-file": ({ args, shell, input }) => {
    shell.recordAccesses("write", parseOptions(args).operands);
    return input;
  },
  "touch truncate vi vim nvim nano ed ex dos2unix unix2dos": ({ name, args, shell }) => {
    const accesses = shell.recordAccesses("write", parseOptions(args, "s d t r").operands);
    if (name === "touch") limitExposure("none", accesses);
  },
  "chmod chown chgrp": ({ args, shell }) => limitExposure("none", shell.recordAccesses("pass", args)),
  "rm unlink shred trash remove-item rimraf": ({ name, args, shell }) => {
    const { operands, hasOption } = parseOptions(args);
    const accesses = shell.recordAccesses("remove", operands);
    if (name !== "rm" || hasOption("r R recursive"))
      for (const { file } of accesses) shell.analysis.deletedDirectories.push(file);
  },
  "cp ln install rsync scp copy-item": (call) => handleTransfer(call, "read"),
  "mv move-item": (call) => handleTransfer(call, "remove"),
  dd: ({ args, shell }) => {
    for (const arg of args)
      if (/^[io]f=/.test(arg)) shell.recordAccesses(arg.startsWith("i") ? "read" : "write", [arg.slice(3)]);
  },
  "sed gsed": createScriptHandler("e f l expression file", "i in-place"),
  "awk gawk mawk": createScriptHandler("F v f e i", "i"),
  "jq yq": (call) => {
    // A filter such as `.env.PORT` must not be treated as a file.
    const isPair = (arg = ""): boolean => /^--arg(json)?$/.test(arg);
    const args = call.args.filter((arg, index) => !isPair(call.args[index - 1]) && !/^(e|eval)$/.test(arg));
    return createScriptHandler("f o arg argjson indent", "i inplace")({ ...call, args });
  },
  "curl wget": (call) => {
    const output = call.name === "curl" ? "o output" : "O output-document";
    call.shell.recordAccesses("write", parseOptions(call.args, `${output} X H d u`).getValues(output));
    return passArguments(call);
  },
});

/** An unknown program may open any file in its arguments, including the forms `--file=x` and `@x`. */
export function passArguments({ name, args, shell }: Pick<Invocation, "name" | "args" | "shell">): undefined {
  const rewritesFiles = args.some((arg) => /^--(write|fix|in-?place)$/.test(arg));
  for (const [index, arg] of args.entries()) {
    const [, option = "", value] = /^([\w-]+)=(.*)/.exec(arg) ?? [];
    if (HARMLESS_OPTIONS.test(option) || HARMLESS_OPTIONS.test(args[index - 1] ?? "")) continue;
    if (CREDENTIAL_OPTIONS.test(option) || CREDENTIAL_OPTIONS.test(args[index - 1] ?? "")) continue;
    const word = (value ?? arg).replace(/^[@<]/, "");
    // In `kubectl get secrets`, the last argument is not a path, even if a directory has that name.
    if (/^[\w-]+$/.test(word) && !ARCHIVERS.test(name) && isDirectory(shell.resolvePath(word))) continue;
    if (!word.startsWith("-"))
      shell.recordAccesses(rewritesFiles && /\.\w+$/.test(word) ? "write" : "pass", [word]);
  }
}

export function handleTransfer({ name, args, shell }: Invocation, kind: "read" | "remove"): undefined {
  const valueOptions = { rsync: "e", scp: "i o F P J" }[name] ?? "t m S";
  const { operands, getValues, hasOption } = parseOptions(
    args,
    `${valueOptions} target-directory exclude include filter`,
  );
  const [directory] = getValues("t target-directory").filter((word) => isDirectory(shell.resolvePath(word)));
  const target = directory ?? (operands.length > 1 ? operands.pop() : undefined) ?? ".";
  const sources = shell.recordAccesses(kind, operands);
  const isDirectoryTarget = target.endsWith("/") || isDirectory(shell.resolvePath(target));
  const targets = shell.recordAccesses(
    "write",
    isDirectoryTarget ? operands.map((source) => join(target, basename(source))) : [target],
  );
  const { absentFiles, isRelevant } = shell.analysis;
  const keepsExisting =
    (/^(cp|mv)$/.test(name) &&
      (hasOption("n no-clobber") || getValues("update").includes("none")) &&
      !hasOption("f i force")) ||
    (name === "rsync" && hasOption("ignore-existing"));
  const isAbsent = (file: string): boolean =>
    absentFiles.includes(file) || !(file.includes(UNKNOWN) || existsSync(file));
  limitExposure(
    "none",
    targets.filter(({ file }) => keepsExisting || isAbsent(file)),
  );
  // A local copy of an env file under a guarded name stays guarded.
  const isGuardedEnvFile = ({ file }: { file: string }): boolean =>
    isEnvName(basename(file)) && isRelevant(file);
  if (/^(cp|ln|install)$/.test(name) && targets.length > 0 && targets.every(isGuardedEnvFile))
    limitExposure("none", sources.filter(isGuardedEnvFile));
}

/**
 * For a command that may print any part of its input. With `keepsLines`, it prints whole lines and writes no file.
 */
function createReaderHandler(valueOptions: string, keepsLines = false): Handler {
  return ({ args, shell, input }) => {
    const accesses = shell.recordAccesses("read", parseOptions(args, valueOptions).operands);
    return keepsLines ? createFilterOutput(accesses, input) : input;
  };
}

/** For a command whose first operand is a script, unless an option supplies the script. */
function createScriptHandler(valueOptions: string, inPlace: string): Handler {
  return ({ name, args, shell, input }) => {
    // sed takes a backup suffix attached to `-i`, and on macOS an empty argument after it.
    const normalizedArgs = args
      .filter(Boolean)
      .map((arg) => (name.endsWith("sed") ? arg.replace(/^(-[Enrsz]*i).+/, "$1") : arg));
    const { operands, getValues, hasOption, entries } = parseOptions(normalizedArgs, valueOptions);
    const files = operands.slice(getValues("e f expression file").some(Boolean) ? 0 : 1);
    shell.recordAccesses("read", getValues("f file"));
    const accesses = shell.recordAccesses(
      hasOption(inPlace) ? "write" : "read",
      files.filter((word) => !/^\w+=/.test(word)),
    );
    const options = entries.map((option) => option.join("")).join();
    const printsNames = name.endsWith("sed")
      ? /^[Er]?$/.test(options) && NAMES_ONLY_SCRIPT.sed.test(operands[0] ?? "")
      : options === "F=" && NAMES_ONLY_SCRIPT.awk.test(operands[0] ?? "") && accesses.length === files.length;
    if (printsNames) limitExposure("names", accesses, input);
  };
}

function handleList({ args, shell }: Invocation): Output {
  const { operands, hasOption } = parseOptions(args);
  const { cwd } = shell;
  const listVisibleNames = (): string[] =>
    readDirectoryNames(cwd).filter((name) => hasOption("a A") || !name.startsWith("."));
  return () => (operands.length > 0 ? operands : truncateFileList(listVisibleNames(), shell)).join("\n");
}

export function readFilesText(files: string[], shell: Shell): string {
  return files.map((file) => readSmallFile(shell.resolvePath(file))?.toString() ?? UNKNOWN).join("\n");
}
