// The declared outputs of checks and rules. No other file of the work tree is served.
import { readFileSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import {
  tryOrUndefined,
  readBuildRecords,
  createRuleLookup,
  maskReport,
  sanitizeOutput,
  ConfigLoader,
  toWorktreePath,
  type WorkspacePaths,
} from "@afteredit/core";
import { resolveRealPath } from "@afteredit/core/paths";
import { isFile, isInside } from "@afteredit/plugin";
import type { SourceError, Output } from "@afteredit/ui/api-types";
import { type HttpContent, HttpError } from "./http.ts";
import { computeStatSignature } from "./stat-signature.ts";

const MAX_OUTPUT_BYTES = 100 * 1024 * 1024;
const IMAGE_TYPES: Record<string, string> = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

export function listOutputs({ worktreeRoot, stateDirectory }: WorkspacePaths): Output[] {
  const builds = readBuildRecords(stateDirectory);
  const checkOutputs = builds.flatMap(({ check, files: [file], errors }) =>
    check !== undefined && file !== undefined && isFile(file) ? { file, producer: check, errors } : [],
  );
  const outputsOfRules = listRuleOutputs(worktreeRoot).map(({ file, producer }) => {
    const lastBuild = builds.find(
      ({ check, files }) => check === undefined && files[0] === resolveRealPath(file),
    );
    return { file, producer, errors: lastBuild?.errors ?? [] };
  });
  const outputs = new Map<string, Output>();
  for (const { file, producer, errors } of [...checkOutputs, ...outputsOfRules]) {
    const path = toWorktreePath(worktreeRoot, file);
    const unavailableReason = getUnavailableReason(worktreeRoot, file);
    outputs.set(path, {
      ...{ path, producer, kind: getOutputKind(file), unavailableReason },
      version: unavailableReason === undefined ? computeStatSignature(file) : undefined,
      errors: [
        ...(outputs.get(path)?.errors ?? []),
        ...errors.map((error) => sanitizeError(worktreeRoot, error)),
      ],
    });
  }
  return [...outputs.values()].sort((a, b) => a.path.localeCompare(b.path));
}

/**
 * Returns the absolute path of the output at `path`. Throws a 404 error if it is undeclared or must not be served.
 */
export function resolveDeclaredOutput(workspacePaths: WorkspacePaths, path: string): string {
  const output = listOutputs(workspacePaths).find((declared) => declared.path === path);
  if (!output) throw new HttpError(404, `No rule or check declares the output ${path}.`);
  if (output.unavailableReason !== undefined) throw new HttpError(404, output.unavailableReason);
  return resolve(workspacePaths.worktreeRoot, path);
}

export function readOutputContent(workspacePaths: WorkspacePaths, path: string): HttpContent {
  const file = resolveDeclaredOutput(workspacePaths, path);
  const type = IMAGE_TYPES[extname(file).toLowerCase()] ?? "application/octet-stream";
  return { type, body: readFileSync(resolveRealPath(file)) };
}

export function getUnavailableReason(worktreeRoot: string, file: string): string | undefined {
  const resolvedPath = resolveRealPath(file);
  if (!isInside(worktreeRoot, resolvedPath))
    return "The output resolves to a path outside the work tree, so it is not shown.";
  if (
    createRuleLookup(worktreeRoot)(file) !== undefined ||
    toWorktreePath(worktreeRoot, resolvedPath).toLowerCase().split("/").includes(".git")
  )
    return "The output is a guarded file, so it is not shown.";
  const stat = tryOrUndefined(() => statSync(resolvedPath));
  if (!stat) return "The output has not been built yet.";
  if (!stat.isFile()) return "The output is not a regular file.";
  return stat.size > MAX_OUTPUT_BYTES ? "The output is larger than 100 MB, so it is not shown." : undefined;
}

/** Masks the secrets in `errors` in the same way as in a report. */
export function maskErrors(worktreeRoot: string, errors: SourceError[], vendored: string[]): SourceError[] {
  const findings = errors.map((error) => ({ ...error, severity: "error", age: "unknown" }) as const);
  const check = { id: "", kind: "build", root: ".", verdict: "failed", checked: 0, ms: 0 } as const;
  const report = { verdict: check.verdict, checks: [{ ...check, targets: [], findings }] };
  return maskReport(worktreeRoot, report, vendored).checks.flatMap((masked) => masked.findings);
}

/** Reads `rules` without validation, so that an error elsewhere in the config does not disable the preview. */
function listRuleOutputs(worktreeRoot: string): { file: string; producer: string }[] {
  const rules = tryOrUndefined(() => new ConfigLoader(worktreeRoot).readFile().getValue(["rules"]));
  return (Array.isArray(rules) ? rules : []).flatMap((rule: Record<string, unknown> | null, index) => {
    if (typeof rule?.output !== "string") return [];
    return {
      file: resolve(worktreeRoot, rule.output),
      producer: typeof rule.name === "string" ? rule.name : `rules[${index}]`,
    };
  });
}

function getOutputKind(file: string): Output["kind"] {
  const extension = extname(file).toLowerCase();
  if (extension in IMAGE_TYPES) return "image";
  return extension === ".pdf" ? "pdf" : /^\.html?$/.test(extension) ? "html" : "text";
}

function sanitizeError(worktreeRoot: string, { message, file, line }: SourceError): SourceError {
  return {
    message: sanitizeOutput(worktreeRoot, message),
    file: file && sanitizeOutput(worktreeRoot, file),
    line,
  };
}
