// The hooks that afteredit is compared with. Each is a shell script in which $file is the edited file.
import { createRequire } from "node:module";

const lefthook = createRequire(import.meta.url)("lefthook/get-exe.js").getExePath();

// sed starts faster than jq, which most published hooks use.
const READ_FILE = String.raw`file=$(sed -n 's/.*"file_path":"\([^"]*\)".*/\1/p')`;
const SETTINGS = {
  hooks: { PostToolUse: [{ matcher: "Edit|Write", hooks: [{ type: "command", command: "sh ../hook.sh" }] }] },
};

const createHookFiles = (script) => ({
  "../hook.sh": `${READ_FILE}\n${script}\n`,
  ".claude/settings.json": JSON.stringify(SETTINGS),
});

/** Redirects the output to a file, because a build server that outlives `command` would keep a pipe open. */
const redirectOutput = (command, index) =>
  `${command} >../${index}.log 2>&1 || { cat ../${index}.log >&2; exit 2; }`;

function createTunedHook({ format = "true", checks }) {
  const started = checks.map((command, index) => `(${redirectOutput(command, index)}) & job${index}=$!`);
  const awaited = checks.map((_, index) => `wait $job${index} || status=2`);
  return createHookFiles([`${format} >/dev/null`, ...started, ...awaited, "exit ${status:-0}"].join("\n"));
}

function createLefthookHook({ format, checks }) {
  const createJob = (run) => ({ run: run.replaceAll('"$file"', "{files}") });
  const group = { parallel: true, jobs: checks.map(redirectOutput).map(createJob) };
  const config = { edit: { piped: true, jobs: [...(format ? [createJob(format)] : []), { group }] } };
  return {
    ...createHookFiles(`'${lefthook}' run edit --no-auto-install --file "\${file#$PWD/}" >&2 || exit 2`),
    "lefthook.json": JSON.stringify(config),
  };
}

/**
 * Returns the files that install each peer hook, by name. The tuned hook and lefthook run `scenario.format`, and
 * then `scenario.checks` in parallel.
 */
export function createPeerHooks(scenario) {
  return {
    "tuned hook": createTunedHook(scenario),
    lefthook: createLefthookHook(scenario),
    ...(scenario.blogHook && { "blog hook": createHookFiles(scenario.blogHook) }),
  };
}
