import { askVersion, type Project, type Unverified, parseVersionOutput } from "@afteredit/plugin";
import { getInstallCommand } from "./build/engine-command.ts";
import { LATEXMK_INSTALL_COMMAND } from "./latexmk/settings.ts";
import { listRootDocuments } from "./source/documents.ts";
import { detectEngines, type Engine } from "./source/engines.ts";
import { readOutline } from "./source/outline.ts";
import { findRcFile } from "./source/rc-file.ts";

/** Returns the versions of the engines that the project's documents require. */
export async function getTexVersion(project: Project): Promise<string> {
  if (findRcFile(project.root) !== undefined) {
    // Without -norc, latexmk executes the rc file before it prints its version.
    const version = await askVersion(project, ["latexmk", "-norc", "-version"], {
      install: LATEXMK_INSTALL_COMMAND,
    });
    return `${version ?? ""} (latexmk)`;
  }
  const requiredEngines = listRootDocuments(project).map((document) => detectEngines(readOutline(document)));
  const distinct = new Map(requiredEngines.map((engines) => [engines.join(), engines]));
  const choices: Engine[][] = distinct.size > 0 ? [...distinct.values()] : [["pdflatex"]];
  const versions = await Promise.all(choices.map((engines) => getFirstEngineVersion(project, engines)));
  return [...new Set(versions)].join(", ");
}

async function getFirstEngineVersion(
  project: Project,
  [engine = "pdflatex", ...fallbackEngines]: Engine[],
): Promise<string> {
  try {
    const command = [engine, "--version"];
    const result = await project.exec(command, { install: getInstallCommand(engine) });
    const version = parseVersionOutput(command, result);
    // The distribution's release is better known than the engine's version.
    const release = /\(((?:TeX Live|MiKTeX) [\d.]+)/.exec(result.stdout)?.[1];
    return `${release ?? version ?? ""}${engine === "pdflatex" ? "" : ` (${engine})`}`;
  } catch (error) {
    if (fallbackEngines.length === 0 || (error as Partial<Unverified>).reason !== "tool-missing") throw error;
    return getFirstEngineVersion(project, fallbackEngines);
  }
}
