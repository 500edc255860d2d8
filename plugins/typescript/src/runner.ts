import { isFile, isInside, type Outcome, type Project, type Runner } from "@afteredit/plugin";
import { deferUnusedImport, isVendored } from "@afteredit/plugin/node";
import { ClassicCompiler } from "./classic/classic-compiler.ts";
import type { Compiler, Config } from "./compiler.ts";
import { isProjectFile, loadCheckedConfigs, loadConfigsWithReferences } from "./configs.ts";
import { getOverrides, listCheckedConfigs } from "./invocation.ts";
import { startNativeCompiler } from "./native/native-compiler.ts";
import { findComponentChecker } from "./project.ts";
import { ConfigSelector } from "./select.ts";
import { requireTypeScript } from "./tool.ts";

export async function startTypeScript(project: Project): Promise<Runner> {
  const declared = listCheckedConfigs(project.steps);
  const checker = declared.length === 0 ? findComponentChecker(project) : undefined;
  if (checker)
    return createSkippingRunner(`this project is checked by ${checker}: tsc cannot read its components`);

  const tool = requireTypeScript(project);
  const isNative = tool.major >= 7;
  const getConfigOverrides = (path: string): string[] => getOverrides(declared, path);
  const compiler = isNative
    ? await startNativeCompiler(project, tool, getConfigOverrides)
    : new ClassicCompiler(tool, getConfigOverrides);
  return {
    async warm() {
      if (isNative) return;
      compiler.refresh();
      for (const config of await loadCheckedConfigs(compiler, project, declared)) {
        if (isProjectFile(project, config.path)) await compiler.diagnose(config);
      }
    },

    select(changes) {
      compiler.refresh();
      return new ConfigSelector(project, compiler, declared).select(changes);
    },

    async *run(targets, signal) {
      compiler.refresh();
      for (const target of targets) {
        if (signal.aborted) return;
        if (isFile(target))
          yield await checkConfig(project, compiler, await compiler.loadConfig(target), signal);
        else yield { target, checked: 0, findings: [], skipped: "deleted" };
      }
    },

    ...(!isNative && {
      async runEarlier(target, texts, signal) {
        compiler.refresh(texts);
        return checkConfig(project, compiler, await compiler.loadConfig(target), signal);
      },
    }),
  };
}

async function checkConfig(
  { tree }: Project,
  compiler: Compiler,
  config: Config,
  signal: AbortSignal,
): Promise<Outcome> {
  const target = config.path;
  const { findings, files, isTypeChecked } = await compiler.diagnose(config, signal);
  // tsc reports no file for an invalid option that is inherited or missing, or for an `include` without matches.
  for (const finding of findings) finding.file ??= target;
  if (!isTypeChecked) {
    // These errors hide all others, so the verdict must not be `nothing-new` even if they are pre-existing.
    return { target, checked: 0, findings, partial: true };
  }
  if (config.rootFiles.size === 0 && findings.length === 0)
    return { target, checked: 0, findings, skipped: "it only lists other projects" };

  if (config.noCheck) {
    const message = `${target} sets "noCheck", which disables type checking. Remove the option.`;
    return { target, checked: 0, findings, unverified: { reason: "disabled", message } };
  }

  const referenced = await loadConfigsWithReferences(compiler, config.references);
  const sources = files.filter((file) => isInside(tree, file) && !isVendored(file));
  const checkedFiles = sources.filter(
    (file) => config.rootFiles.has(file) || !referenced.some(({ rootFiles }) => rootFiles.has(file)),
  );
  const outcome = { target, checked: checkedFiles.length, findings: findings.map(deferUnusedImport) };
  const builtDeclaration = checkedFiles.find((file) =>
    referenced.some((other) => isEmittedDeclaration(other, file)),
  );
  if (builtDeclaration === undefined) return outcome;
  const message = `The types of a referenced project came from ${builtDeclaration}, which may be stale, and not from a source. Delete that file if its source is gone, or else run: npx tsc --build`;
  return { ...outcome, unverified: { reason: "not-covered", message } };
}

function isEmittedDeclaration({ path, outputDirectory }: Config, file: string): boolean {
  return (
    outputDirectory !== undefined &&
    file.endsWith(".d.ts") &&
    isInside(outputDirectory, file) &&
    !isInside(outputDirectory, path)
  );
}

function createSkippingRunner(skipped: string): Runner {
  return {
    select: (changes) => changes.map(({ file }) => ({ file, targets: [], skipped })),
    run: (targets) => targets.map((target) => ({ target, checked: 0, findings: [], skipped })),
  };
}
