import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Project } from "@afteredit/plugin";
import type * as Api from "vitest/node";
import { parseScriptOptions } from "./script-options.ts";
import { requireVitest } from "./tool.ts";

export interface Instance {
  api: typeof Api;
  vitest: Api.Vitest;
  major: number;
  /** The test projects, including the root project. */
  projects: Api.TestProject[];
  /** Whether the project's test command would write a missing snapshot. */
  recordsSnapshots: boolean;
  /** Lists the current test files, each with one specification per test project that runs it. */
  listTests: () => Promise<Map<string, Api.TestSpecification[]>>;
}

/** Creates an instance of the project's vitest, with watching, reporters, coverage and caching disabled. */
export async function createInstance(project: Project): Promise<Instance> {
  const tool = requireVitest(project);
  // vitest's CLI sets these before it loads the config.
  Object.assign(process.env, { TEST: "true", VITEST: "true", NODE_ENV: process.env.NODE_ENV ?? "test" });
  const api = (await import(pathToFileURL(tool.require.resolve("vitest/node")).href)) as typeof Api;
  const { options, filters } = parseScriptOptions(project, api.parseCLI);
  const vitest = await api
    .createVitest(
      "test",
      {
        ...options,
        run: true,
        watch: false,
        api: false,
        ui: false,
        open: false,
        cache: false,
        bail: 0,
        inspect: false,
        inspectBrk: false,
        coverage: { enabled: false },
        ...(tool.major < 5 ? { experimental: { fsModuleCache: false } } : { fsModuleCache: false }),
        // An empty list would enable the default reporter.
        reporters: [{}],
      },
      { cacheDir: join(project.cache, "vite") },
    )
    .catch(rethrowWithCauses);

  const projects = [...new Set([...vitest.projects, vitest.getRootProject()])];
  const recordsSnapshots = vitest.config.snapshotOptions.updateSnapshot !== "none";
  // vitest 3 has no option for this, and the options above do not apply to every test project.
  for (const { config } of projects) {
    config.snapshotOptions.updateSnapshot = "none";
    config.attachmentsDir = join(project.cache, "attachments");
    config.includeTaskLocation = true;
  }
  vitest.config.shard = undefined;
  preserveTargetOrder(api, vitest);

  async function listTests(): Promise<Map<string, Api.TestSpecification[]>> {
    vitest.clearSpecificationsCache();
    // `clearSpecificationsCache` does not clear these lists.
    for (const testProject of projects)
      Object.assign(testProject, { testFilesList: null, typecheckFilesList: null });
    const tests = new Map<string, Api.TestSpecification[]>();
    for (const spec of await vitest.globTestSpecifications(filters)) {
      const file = resolve(spec.moduleId);
      tests.set(file, [...(tests.get(file) ?? []), spec]);
    }
    return tests;
  }

  return { api, vitest, major: tool.major, projects, recordsSnapshots, listTests };
}

/** Targets are ordered by likelihood of failure. A custom sequencer is kept, because tests may depend on it. */
function preserveTargetOrder({ BaseSequencer }: typeof Api, { config: { sequence } }: Api.Vitest): void {
  if (sequence.sequencer !== BaseSequencer) return;
  sequence.sequencer = class extends BaseSequencer {
    override sort(specs: Api.TestSpecification[]): Promise<Api.TestSpecification[]> {
      return Promise.resolve(specs);
    }
  };
}

/** For an invalid project config, the message of the `AggregateError` does not include the individual errors. */
function rethrowWithCauses(error: unknown): never {
  if (!(error instanceof AggregateError)) throw error;
  throw new Error(error.errors.map(String).join("\n"), { cause: error });
}
