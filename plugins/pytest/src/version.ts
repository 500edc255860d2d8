import { askVersion, type Project, parseVersionOutput } from "@afteredit/plugin";
import { findTool } from "@afteredit/plugin/python";

export async function readPytestVersion(project: Project): Promise<string | undefined> {
  const {
    python,
    program = "pytest",
    missingError,
  } = await findTool(project, "pytest", { importsProject: true, step: project.steps[0] });
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  if (python === undefined) return askVersion(project, [program, "--version"], { env });
  // `--version` would load the project's conftest.py.
  const command = [python, "-c", "import pytest; print(pytest.__version__)"];
  const result = await project.exec(command, { env });
  if (result.stderr.includes("No module named 'pytest'")) throw missingError;
  return parseVersionOutput(command, result);
}
