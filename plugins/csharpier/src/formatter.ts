import { join } from "node:path";
import {
  describeOutOfScope,
  type Finding,
  type FormatResult,
  type Formatter,
  type Project,
  type StepArguments,
} from "@afteredit/plugin";
import { getFormatOptions, findSelectingStep } from "./invocation.ts";
import { locateTool } from "./locate-tool.ts";
import { sendFormatRequest, type FormatResponse, startServer } from "./server.ts";

const BOM = "\uFEFF";

export async function startCsharpier(project: Project): Promise<Formatter> {
  const tool = await locateTool(project);
  const port = await startServer(project, tool);

  /** Uses the server, or the command line for a step with options that the server does not accept. */
  async function requestFormat(
    parsed: StepArguments | undefined,
    file: string,
    text: string,
    signal: AbortSignal,
  ): Promise<FormatResponse> {
    const options = getFormatOptions(parsed);
    if (options.length === 0) return sendFormatRequest(port, file, text, signal);
    project.restartOn(parsed?.resolvePaths("config-path") ?? []);
    // Version 0 takes no file name with standard input, so only its server can apply .csharpierignore.
    const serverReply = tool.isLegacy ? await sendFormatRequest(port, file, text, signal) : undefined;
    if (serverReply?.status === "Ignored") return serverReply;
    const command = [...tool.command, ...(tool.isLegacy ? [] : ["format", "--stdin-path", file]), ...options];
    const { exitCode, stdout, stderr } = await project.exec(command, { input: text, signal });
    if (exitCode !== 0) return { status: "Failed", formattedFile: null, errorMessage: stderr };
    const isIgnored = stdout === "" && text.trim() !== "";
    return { status: isIgnored ? "Ignored" : "Formatted", formattedFile: stdout, errorMessage: null };
  }

  /**
   * Detects older servers, which return code with a syntax error unchanged, as if it were formatted. Real
   * formatting removes trailing blank lines.
   */
  async function isEchoed(
    text: string,
    request: (text: string) => Promise<FormatResponse>,
  ): Promise<boolean> {
    const padded = `${text}\n\n\n`;
    return text.trim() !== "" && (await request(padded)).formattedFile === padded;
  }

  /** The server reports only that there are errors, so their locations come from the command line. */
  async function findSyntaxErrors(file: string, text: string, signal: AbortSignal): Promise<Finding[]> {
    const command = [...tool.command, tool.isLegacy ? "--pipe-multiple-files" : "pipe-files"];
    const { stdout, stderr } = await project.exec(command, { input: `${file}\x03${text}\x03`, signal });
    const errors = [...`${stderr}\n${stdout}`.matchAll(/\((\d+),(\d+)\): error (\w+): (.*)/g)];

    return errors.map(([, line, column, rule, message = ""]) => ({
      severity: "error",
      file,
      line: Number(line),
      column: Number(column),
      rule,
      message,
      syntax: true,
    }));
  }

  return {
    async warm() {
      await sendFormatRequest(
        port,
        join(project.root, "Warm.cs"),
        "class Warm { int Up(int a) { return a + 1; } }",
      );
    },

    async format(file, text, signal): Promise<FormatResult> {
      const parsed = findSelectingStep(project.steps, file);
      if (!parsed && project.steps.length > 0) return { skipped: describeOutOfScope(project.steps) };
      const request = (input: string): Promise<FormatResponse> => requestFormat(parsed, file, input, signal);
      // CSharpier drops the byte order mark of its input. It preserves line endings unless its config sets them.
      const bom = text.startsWith(BOM) ? BOM : "";
      const code = text.slice(bom.length);
      const { status, formattedFile, errorMessage } = await request(code);
      if (status === "Ignored" || status === "UnsupportedFile") return { skipped: "CSharpier ignores it" };
      const isFormatted = status === "Formatted" && (Boolean(formattedFile) || code.trim() === "");
      if (isFormatted && (formattedFile !== code || !(await isEchoed(code, request))))
        return { text: bom + (formattedFile ?? "") };
      if (errorMessage?.startsWith("An exception"))
        throw new Error(errorMessage.split("\n").slice(1, 3).join("\n"));
      const findings = await findSyntaxErrors(file, code, signal);
      if (findings.length > 0) return { findings };
      if (isFormatted) return { skipped: "CSharpier leaves generated code alone" };
      throw new Error(`CSharpier failed for ${file}: ${errorMessage ?? "it returned no text."}`);
    },
  };
}
