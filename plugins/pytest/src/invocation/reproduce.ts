import { relative, resolve } from "node:path";
import { type CommandStep, type ProjectPaths, isInside } from "@afteredit/plugin";
import { getToolCommand, parseLauncher } from "@afteredit/plugin/python";
import { parsePytestArguments } from "./arguments.ts";

/** Returns the project's pytest command, with its paths narrowed to `targets`. It runs in `project.root`. */
export function createReproduceCommand(
  targets: string[],
  project: ProjectPaths & { steps: CommandStep[] },
): string[] {
  const { root, steps } = project;
  const step = steps.find((candidate) => narrowPaths(candidate, targets, root).length > 0) ?? steps[0];
  if (!step) return [...getToolCommand(project, "python"), "-m", "pytest", ...targets];

  const { manager, program, isModule } = parseLauncher(step);
  const name = isModule ? "python" : "pytest";
  const explicitProgram = program.includes("/") && program.replace(/coverage$/, "python");
  const launcher = explicitProgram
    ? [explicitProgram]
    : manager
      ? [manager, "run", name]
      : getToolCommand({ ...project, root: step.directory }, name);
  const command = [
    ...launcher,
    ...(isModule ? ["-m", "pytest"] : []),
    ...narrowPaths(step, targets, root),
    ...parsePytestArguments(step.args).forwarded,
  ];
  if (step.directory === root) return command;
  return ["sh", "-c", 'cd "$0" && exec "$@"', relative(root, step.directory), ...command];
}

/** Returns the intersection of `targets` and the step's paths and node ids, relative to the step's directory. */
function narrowPaths({ args, directory }: CommandStep, targets: string[], root: string): string[] {
  const { paths } = parsePytestArguments(args);
  return targets.flatMap((name) => {
    const target = resolve(root, name);
    const relativeTarget = relative(directory, target).replace(/^-/, "./-") || ".";
    const resolveFile = (path: string): string => resolve(directory, path.replace(/::.*/s, ""));
    const isInScope = paths.some((path) => !path.includes("::") && isInside(resolveFile(path), target));
    if (paths.length === 0 || isInScope) return relativeTarget;
    return paths.filter((path) => isInside(target, resolveFile(path)));
  });
}
