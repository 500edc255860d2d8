import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Encoding, ExecResult, FormatResult, Formatter, Project } from "@afteredit/plugin";
import { findTool, PythonProcess } from "@afteredit/plugin/python";
import { getFormatOptions } from "./invocation.ts";
import { BlackScope } from "./scope.ts";
import { parseSyntaxError } from "./syntax-error.ts";

const SERVER_SCRIPT = fileURLToPath(new URL("afteredit_black.py", import.meta.url));

export async function startBlack(project: Project): Promise<Formatter> {
  const tool = await findTool(project, "black");
  // black writes its pickled grammar to this directory.
  process.env.BLACK_CACHE_DIR = project.cache;
  const server = await PythonProcess.start(project, tool, SERVER_SCRIPT);

  async function runBlack(args: string[], input: string, encoding: Encoding): Promise<ExecResult> {
    if (!server) return project.exec([tool.program ?? "black", ...args], { input, encoding });
    server.send({ args, input: Buffer.from(input, encoding).toString("base64") });
    const result = await server.receive<ExecResult>();
    return { ...result, stdout: Buffer.from(result.stdout, "base64").toString(encoding) };
  }

  const scope = new BlackScope(project, (args) => runBlack(args, "", "utf8"));

  return {
    async warm() {
      await runBlack(["--stdin-filename", join(project.root, "warm.py"), "-"], "warm  = [1]\n", "utf8");
    },

    async format(file, text, _signal, encoding): Promise<FormatResult> {
      const selection = await scope.findStep(file);
      if ("skipped" in selection) return selection;
      const args = [
        ...getFormatOptions(selection.parsed),
        // `scope` has already selected the file, so disable the exclusion with a pattern that matches no name.
        "--force-exclude=(?!)",
        // black looks for its config upward from this name, and from the common ancestor of a command's paths.
        ...["--stdin-filename", join(selection.commonDirectory, basename(file)), "-"],
      ];
      const result = await runBlack(args, text, encoding);
      const { exitCode, stdout, stderr } = result;
      if (exitCode !== 0) return { findings: [parseSyntaxError(file, result)] };
      if (stdout !== "" || text.trim() === "") return { text: stdout };
      throw new Error(`black printed no output for ${file}: ${stderr}`);
    },

    stop: () => server?.stop(),
  };
}
