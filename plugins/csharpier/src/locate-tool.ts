import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import {
  askVersion,
  listAncestorDirectories,
  readDirectoryNames,
  type Project,
  Unverified,
} from "@afteredit/plugin";
import { type PinnedVersion, listPinFiles, readPinnedVersion } from "./detect.ts";

export interface Tool {
  command: string[];
  /** Whether the version is below 1.0, where modes are options (`--server`) instead of subcommands (`server`). */
  isLegacy: boolean;
}

/**
 * Returns the version that the project pins. Versions format differently, so a global tool is used only if none is
 * pinned.
 */
export async function locateTool(project: Project): Promise<Tool> {
  const directories = listAncestorDirectories(project.root, project.tree);
  project.restartOn(directories.flatMap(listPinFiles));
  const pin = directories.map(readPinnedVersion).find((candidate) => candidate !== undefined);
  return pin ? locatePinnedTool(project, pin) : locateGlobalTool();
}

export async function getCsharpierVersion(project: Project): Promise<string | undefined> {
  return askVersion(project, [...(await locateTool(project)).command, "--version"]);
}

async function locatePinnedTool(project: Project, pin: PinnedVersion): Promise<Tool> {
  const isLegacy = pin.version.startsWith("0.");
  const restoreCommand = pin.package === "csharpier" ? "dotnet tool restore" : "dotnet restore";
  const packagesDirectory = process.env.NUGET_PACKAGES ?? join(homedir(), ".nuget", "packages");
  const toolsDirectory = join(packagesDirectory, pin.package, pin.version.toLowerCase(), "tools");
  const frameworksDirectory =
    pin.package === "csharpier" ? toolsDirectory : join(toolsDirectory, "csharpier");
  const frameworks = readDirectoryNames(frameworksDirectory).sort((a, b) =>
    b.localeCompare(a, "en", { numeric: true }),
  );
  const { stdout } = await project.exec(["dotnet", "--list-runtimes"]);
  const [program] = [
    ...frameworks.filter((framework) => stdout.includes(`NETCore.App ${framework.slice(3)}.`)),
    ...frameworks,
  ]
    .flatMap((framework) => [
      join(frameworksDirectory, framework, "any"),
      join(frameworksDirectory, framework),
    ])
    .flatMap((directory) => ["dotnet-csharpier.dll", "CSharpier.dll"].map((name) => join(directory, name)))
    .filter((path) => existsSync(path));
  if (program !== undefined)
    return { command: ["dotnet", "exec", "--roll-forward", "Major", program], isLegacy };

  // nuget.config may set a different package directory. `--version` does not restore anything.
  const command = ["dotnet", "tool", "run", isLegacy ? "dotnet-csharpier" : "csharpier"];
  if (pin.package === "csharpier" && (await project.exec([...command, "--version"])).exitCode === 0)
    return { command, isLegacy };
  throw new Unverified("tool-missing", `CSharpier ${pin.version} is not installed. Run: ${restoreCommand}`);
}

function locateGlobalTool(): Tool {
  const directories = [...(process.env.PATH ?? "").split(delimiter), join(homedir(), ".dotnet", "tools")];
  for (const name of ["csharpier", "dotnet-csharpier"]) {
    const paths = directories.map((directory) =>
      join(directory, process.platform === "win32" ? `${name}.exe` : name),
    );
    const program = paths.find((path) => existsSync(path));
    if (program !== undefined) return { command: [program], isLegacy: name !== "csharpier" };
  }
  throw new Unverified("tool-missing", "CSharpier is not installed. Run: dotnet tool install csharpier");
}
