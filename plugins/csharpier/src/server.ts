import { spawn } from "node:child_process";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { type Project, Unverified } from "@afteredit/plugin";
import type { Tool } from "./locate-tool.ts";

export interface FormatResponse {
  status: "Formatted" | "Ignored" | "Failed" | "UnsupportedFile";
  formattedFile: string | null;
  errorMessage: string | null;
}

/** Starts CSharpier's editor server and returns its port. The server rereads the config for each file. */
export function startServer(
  project: Project,
  { command: [program = "", ...args], isLegacy }: Tool,
): Promise<number> {
  // By default, the web host watches its working directory recursively for settings files.
  const env = {
    ...process.env,
    DOTNET_EnableDiagnostics: "0",
    DOTNET_hostBuilder__reloadConfigOnChange: "false",
  };
  const child = spawn(program, [...args, isLegacy ? "--server" : "server"], { cwd: project.root, env });
  return new Promise((resolve, reject) => {
    let output = "";
    const handleOutput = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-2000);
      const port = /Started on (\d+)\s/.exec(output)?.[1];
      if (port !== undefined) resolve(Number(port));
    };
    child.stdout.on("data", handleOutput);
    child.stderr.on("data", handleOutput);
    child.on("error", reject).on("close", (code) => {
      project.retire();
      const reason = output.includes("You must install") ? "tool-missing" : "crashed";
      reject(
        new Unverified(reason, `CSharpier exited with code ${String(code)}: ${output.replace(/\s+/g, " ")}`),
      );
    });
  });
}

export function sendFormatRequest(
  port: number,
  fileName: string,
  fileContents: string,
  signal?: AbortSignal,
): Promise<FormatResponse> {
  const headers = { "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    // `agent: false` bypasses a proxy that the environment configures.
    const options = {
      host: "127.0.0.1",
      port,
      path: "/format",
      method: "POST",
      headers,
      signal,
      agent: false,
    };
    request(options, (response) => resolve(json(response) as Promise<FormatResponse>))
      .on("error", reject)
      .end(JSON.stringify({ fileName, fileContents }));
  });
}
