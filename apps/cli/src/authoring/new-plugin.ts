import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { JsonFile, UserError } from "@afteredit/core";
import { printLines } from "../commands/print.ts";
import { applyWrites } from "../install/file-write.ts";
import { renderOfficialPlugin, renderStandalonePlugin } from "./templates.ts";

export function scaffoldPlugin(worktreeRoot: string, name: string): void {
  if (!/^[a-z][a-z\d-]{0,60}$/.test(name)) {
    throw new UserError(
      `Invalid plugin name ${JSON.stringify(name)}: expected at most 61 lower-case letters, digits and dashes, starting with a letter.`,
    );
  }
  const isOfficial =
    JsonFile.read(join(worktreeRoot, "package.json"), "package.json").getValue(["name"]) === "afteredit";
  const directory = isOfficial ? join(worktreeRoot, "plugins", name) : resolve(name);
  const displayPath = relative(process.cwd(), directory);
  if (existsSync(directory)) throw new UserError(`${displayPath} exists already. Nothing was written.`);

  const files = isOfficial ? renderOfficialPlugin(name) : renderStandalonePlugin(name);
  applyWrites(Object.entries(files).map(([file, text]) => ({ path: join(directory, file), text })));
  printLines(
    `Wrote ${Object.keys(files).join(", ")} in ${displayPath}.`,
    `Test it:   afteredit plugin test ${displayPath}`,
    isOfficial
      ? `Ship it:   list @afteredit/plugin-${name} in apps/cli/package.json`
      : `Enable it: afteredit add ./${displayPath}`,
  );
}
