// Commands that change the shell's state, or run other commands.
import { dirname } from "node:path";
import { UNKNOWN } from "../access.ts";
import { exposeLoadedFiles, forkWithEnvFiles } from "./env-loading.ts";
import { parseOptions } from "./options.ts";
import { createFilterOutput, type Output } from "./output.ts";
import { type Handler, createHandlerEntries, type Invocation } from "./shell.ts";

export const builtins = createHandlerEntries({
  "cd pushd set-location": ({ args, shell }) => {
    const [directory = shell.variables.get("HOME")] = parseOptions(args).operands;
    const next = shell.resolvePath(
      (directory === "-" ? shell.variables.get("OLDPWD") : directory) ?? UNKNOWN,
    );
    shell.variables.set("OLDPWD", shell.cwd);
    shell.cwd = next;
  },
  popd: ({ shell, runCommand }) => runCommand(["cd", "-"], shell),
  pwd:
    ({ shell: { cwd } }) =>
    () =>
      cwd,
  "echo write-output write-host":
    ({ args }) =>
    () =>
      args.filter((arg) => !/^-[neE]+$/.test(arg)).join(" "),
  printf:
    ({ args }) =>
    () =>
      (args.length > 1 ? args.slice(1) : args).join("\n").replaceAll("\\n", "\n"),
  "realpath readlink":
    ({ args, shell }) =>
    () =>
      shell.resolvePath(args.at(-1) ?? ""),
  dirname:
    ({ args }) =>
    () =>
      dirname(args.at(-1) ?? ""),
  // One input line represents all of them: a guarded path if there is one, otherwise the first.
  read: ({ args, shell, input }) => {
    const lines = input?.().split("\n") ?? [];
    const line = lines.find((word) => shell.analysis.isRelevant(shell.resolvePath(word))) ?? lines[0];
    shell.variables.set(parseOptions(args, "d p t n u").operands[0] ?? "REPLY", line);
  },
  eval: ({ args, shell, runScript }) => runScript(args.join(" "), shell),
});

export const wrappers = createHandlerEntries({
  "sudo doas": createWrapperHandler("u g C h p user group"),
  "builtin exec nohup time setsid busybox cross-env": createWrapperHandler(""),
  "nice ionice stdbuf watch": createWrapperHandler("n c i o e"),
  "timeout flock": createWrapperHandler("s k w signal kill-after", 1),
  "npx bunx pnpx uvx": createWrapperHandler("p package from with"),
  command: (call) => (/^-[vV]/.test(call.args[0] ?? "") ? undefined : createWrapperHandler("")(call)),
  env: ({ args, shell, input, runCommand }) => {
    const { operands, getValues } = parseOptions(args, "u C S unset chdir", true);
    const words = [...getValues("S").flatMap((text) => text.split(/\s+/)), ...operands];
    if (words.every((word) => /^\w+=/.test(word))) return exposeLoadedFiles(shell);
    return runCommand(skipAssignments(words), shell.fork(getValues("C chdir")[0]), input);
  },
  "npm pnpm yarn uv poetry pipenv pdm bundle": ({ args, shell, input, runCommand }) => {
    const { operands } = parseOptions(args, "C w prefix filter", true);
    const isRunner = /^(exec|run|dlx|x)$/.test(operands[0] ?? "");
    const runner = isRunner ? parseOptions(operands.slice(1), "p package with env-file", true) : undefined;
    const rest = runner?.operands ?? operands;
    const inner = runner?.hasOption("env-file")
      ? forkWithEnvFiles(shell, runner.getValues("env-file"))
      : shell;
    return runCommand(isRunner || rest[0] === "afteredit" ? rest : ["", ...rest], inner, input);
  },
  "sh bash zsh dash ksh": handleSubshell,
  "pwsh powershell": ({ args, shell, runScript }) =>
    runScript(args.filter((arg, index) => index > 2 || !arg.startsWith("-")).join(" "), shell.fork()),
  xargs: handleXargs,
  "afteredit afteredit.cjs": ({ args, shell }) => {
    const { operands, hasOption } = parseOptions(args, "host");
    const [subcommand = ""] = operands;
    if (/^(init|add|remove|uninstall)$/.test(subcommand) && !hasOption("h help"))
      shell.analysis.accesses.push({ kind: "reconfigure", subcommand });
    if (subcommand === "check") shell.recordAccesses("pass", operands.slice(1));
  },
});

function createWrapperHandler(valueOptions: string, skippedOperandCount = 0): Handler {
  return ({ args, shell, input, runCommand }) =>
    runCommand(
      skipAssignments(parseOptions(args, valueOptions, true).operands.slice(skippedOperandCount)),
      shell,
      input,
    );
}

function skipAssignments(words: string[]): string[] {
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^\w+=/.test(word)),
    ),
  );
}

function handleSubshell({ args, shell, input, runScript }: Invocation): Output | undefined {
  const { operands, hasOption } = parseOptions(args, "o O", true);
  const inner = shell.fork();
  if (hasOption("c")) {
    for (const [index, value] of operands.slice(1).entries()) inner.variables.set(String(index), value);
    inner.variables.set("@", operands.slice(2).join("\n"));
    return runScript(operands[0] ?? "", inner);
  }
  shell.recordAccesses("pass", operands);
  return input && (operands.length === 0 || hasOption("s")) ? runScript(input(), inner) : undefined;
}

function handleXargs({ args, shell, input, runCommand }: Invocation): Output | undefined {
  const { operands, getValues, hasOption } = parseOptions(
    args,
    "a d E I L n P s arg-file delimiter max-args max-procs",
    true,
  );
  shell.recordAccesses("read", getValues("a arg-file"));
  const command = operands.length > 0 ? operands : ["echo"];
  const placeholder = getValues("I")[0] ?? (hasOption("i replace") ? "{}" : undefined);
  const items = (input?.() ?? UNKNOWN)
    .split(placeholder || hasOption("0 null d") ? "\n" : /\s+/)
    .filter(Boolean);
  if (args.length === 0) return createFilterOutput([], input, () => items.join(" "));
  if (!placeholder) return runCommand([...command, ...items], shell);
  for (const item of items)
    runCommand(
      command.map((word) => word.split(placeholder).join(item)),
      shell,
    );
  return undefined;
}
