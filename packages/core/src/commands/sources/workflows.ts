// The `run` steps of GitHub Actions workflows. They are read for their arguments and variables, and never run.
import { join, resolve } from "node:path";
import * as z from "zod";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { Scope, Step } from "../model.ts";
import { splitStatements } from "../shell/parse-shell-command.ts";
import { ShellSession } from "../shell/shell-session.ts";
import { addVariables, resolveOrFailClosed } from "../steps.ts";
import type { CommandSource, Declaration } from "./source.ts";
import { parseYaml } from "./parse-yaml.ts";

const EXPRESSION = "${{";
/** Jobs and steps that are not the ordinary test run. */
const SPECIAL_PURPOSE =
  /integration|e2e|end.to.end|acceptance|smoke|bench|fuzz|nightly|slow|live|downstream|release|publish|deploy|docs/i;

const env = z.record(z.string(), z.coerce.string()).catch({});
const workingDirectory = { "working-directory": z.string().optional() };
const defaults = z.object({ run: z.object(workingDirectory).optional() }).optional();
const stepSchema = z.object({
  ...workingDirectory,
  env,
  name: z.coerce.string().default(""),
  run: z.coerce.string().optional(),
});
const workflowSchema = z.object({
  env,
  defaults,
  jobs: z.record(z.string(), z.object({ env, defaults, steps: z.array(stepSchema).catch([]) })),
});

/** `toolNames` are the programs that some check runs. A workflow that names none of them is not parsed. */
export function createWorkflowSource(toolNames: string[]): CommandSource {
  return (scope, fileNames) => {
    if (!fileNames.includes(".github")) return [];
    const directory = join(scope.directory, ".github", "workflows");
    const names = scope.files.listDirectory(directory).filter((name) => /\.ya?ml$/.test(name));
    return names.sort().flatMap((name) => readWorkflow(join(directory, name), name, scope, toolNames));
  };
}

function readWorkflow(file: string, fileName: string, scope: Scope, toolNames: string[]): Declaration[] {
  const namesTool = (text: string): boolean =>
    text.split(/[^\w.-]+/).some((word) => toolNames.includes(word));
  const text = scope.files.readText(file) ?? "";
  if (!namesTool(text)) return [];
  const workflow = workflowSchema.safeParse(parseYaml(text)).data;
  return Object.entries(workflow?.jobs ?? {}).flatMap(([jobName, job]) =>
    job.steps.flatMap(({ run, ...step }): Declaration | [] => {
      if (run === undefined || !namesTool(run)) return [];
      const locations = [step, job.defaults?.run, workflow?.defaults?.run];
      const directory = locations.map((location) => location?.["working-directory"]).find(Boolean) ?? ".";
      // The values of expressions exist only on the CI service.
      const variables = Object.entries({ ...workflow?.env, ...job.env, ...step.env }).filter(
        ([, value]) => !value.includes(EXPRESSION),
      );
      return {
        ...{ name: jobName, noun: "job", kind: "check", file },
        isDefault: !SPECIAL_PURPOSE.test(`${fileName} ${jobName} ${step.name}`),
        resolveSteps: (outerScope) => {
          if (directory.includes(EXPRESSION)) return [];
          const stepScope = addVariables(outerScope, Object.fromEntries(variables));
          return resolveRunScript(
            run,
            { ...stepScope, directory: resolve(stepScope.directory, directory) },
            namesTool,
          );
        },
      };
    }),
  );
}

/** The other statements prepare the CI machine, so only those that name a tool yield steps. */
function resolveRunScript(text: string, scope: Scope, namesTool: (text: string) => boolean): Step[] {
  // As a command substitution, an expression makes its statement unsupported.
  const script = text.replace(/\$\{\{.*?\}\}/g, "$$(expression)");
  const session = new ShellSession(scope);
  return (tryOrUndefined(() => splitStatements(script)) ?? [script]).flatMap((statement) => {
    const statementScope = { ...scope, scriptText: statement };
    const steps = resolveOrFailClosed(["sh", "-c", statement], statementScope, () =>
      session.evaluate(statement),
    );
    return namesTool(statement) ? steps.map((step) => ({ ...step, scriptText: statement })) : [];
  });
}
