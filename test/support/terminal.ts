import { execa } from "execa";

/** Runs afteredit with `cliArgs` on a new pseudo-terminal. */
export function runOnTerminal(scratch, cliArgs, env = {}) {
  const command = [...scratch.cli, ...cliArgs];
  const args =
    process.platform === "darwin"
      ? ["-q", "/dev/null", ...command]
      : ["-qec", `exec ${command.map((arg) => `'${arg}'`).join(" ")}`, "/dev/null"];
  const options = { cwd: scratch.root, env: { ...scratch.env, TERM: "xterm", ...env }, extendEnv: false };
  const child = execa("script", args, { ...options, reject: false });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  return { child, getOutput: () => output };
}
