import { isAbsolute } from "node:path";
import type { Check } from "@afteredit/plugin";
import type { JsonFile } from "./json-file.ts";
import type { EnabledCheck } from "./resolved-config.ts";
import { toWorktreePath } from "../system/globs.ts";
import { UserError } from "../system/user-error.ts";
import { getPrefixArgs, PathMap } from "./path-map.ts";
import type { Prefix } from "./schemas/prefix.ts";

/**
 * Assigns `prefixes` to `checks`. A key that is a plugin name applies to all of its checks, so that none runs
 * outside the container by mistake.
 */
export function applyPrefixes(
  checks: Map<string, EnabledCheck>,
  prefixes: Record<string, Prefix>,
  file: JsonFile,
): void {
  const prefixByName = new Map(Object.entries(prefixes));
  const knownNames = [...checks.values()].flatMap(({ check, plugin }) => [check.id, plugin.name]);
  for (const name of prefixByName.keys()) {
    if (knownNames.includes(name)) continue;
    const problem = `"${name}" is not an enabled check or plugin. The checks are ${[...checks.keys()].join(", ") || "none"}.`;
    throw new UserError(file.formatError(["prefix", name], problem));
  }
  for (const [id, enabledCheck] of checks) {
    const prefix = prefixByName.get(id) ?? prefixByName.get(enabledCheck.plugin.name);
    if (!prefix) continue;
    const reproduce =
      enabledCheck.check.reproduce && wrapReproduceCommand(prefix, enabledCheck.check.reproduce);
    checks.set(id, { ...enabledCheck, prefix, check: { ...enabledCheck.check, reproduce } });
  }
}

function wrapReproduceCommand(
  prefix: Prefix,
  reproduce: NonNullable<Check["reproduce"]>,
): Check["reproduce"] {
  return (targets, projectPaths) => {
    const { tree: worktreeRoot, root } = projectPaths;
    const paths = new PathMap(worktreeRoot, prefix);
    const prefixArgs = getPrefixArgs(prefix, paths, root);
    const command = reproduce(targets, projectPaths).map((arg) =>
      isAbsolute(arg) ? toWorktreePath(root, arg).replace(/^-/, "./-") : arg,
    );
    const args = prefix.run.some((arg) => arg.includes("{{cwd}}"))
      ? [...prefixArgs, ...command]
      : [
          ...prefixArgs,
          "sh",
          "-c",
          `cd ${formatCommandLine([paths.toContainerText(root)])} && ${formatCommandLine(command)}`,
        ];
    // Reports rewrite absolute arguments relative to the project root, which would break those of the prefix.
    // Inside a `sh -c` script they are preserved.
    const changeToWorktreeRoot =
      root === worktreeRoot ? "" : `cd ${formatCommandLine([toWorktreePath(root, worktreeRoot)])} && `;
    return changeToWorktreeRoot === "" && !args.some((arg) => isAbsolute(arg))
      ? args
      : ["sh", "-c", `${changeToWorktreeRoot || "exec "}${formatCommandLine(args)}`];
  };
}

function formatCommandLine(args: string[]): string {
  const quoteArg = (arg: string): string =>
    /^[\w@%+=:,./-]+$/.test(arg) ? arg : `"${arg.replace(/["$`\\]/g, "\\$&")}"`;
  return args.map(quoteArg).join(" ");
}
