// The hooks of pre-commit. They are read for their arguments and file filters, and never run.
import { join } from "node:path";
import * as z from "zod";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { getCommandKind } from "../command-names.ts";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { quoteToken, quoteWords } from "../shell/parse-shell-command.ts";
import { resolveScript } from "../shell/shell-session.ts";
import { resolveOrFailClosed } from "../steps.ts";
import type { CommandSource } from "./source.ts";
import { parseYaml } from "./parse-yaml.ts";

const FILE_NAME = ".pre-commit-config.yaml";

/** The `entry` that the repository of a well-known hook declares. */
const HOOK_ENTRIES = new Map(
  Object.entries({
    "black-jupyter": "black",
    ruff: "ruff check --force-exclude",
    "ruff-check": "ruff check --force-exclude",
    "ruff-format": "ruff format --force-exclude",
    prettier: "prettier --write --ignore-unknown",
    "go-fmt": "gofmt -l -w",
  }),
);

/** The file extensions of the `types` tags that differ from the tag. */
const TYPE_EXTENSIONS = new Map(
  Object.entries({
    ...{ python: "py", jupyter: "ipynb", javascript: "[cm]?js", ts: "[cm]?ts", markdown: "md|markdown" },
    ...{ yaml: "ya?ml", html: "html?", "c#": "csx?", shell: "sh|bash", graphql: "graphql|gql" },
  }),
);

const patterns = { files: z.string().optional(), exclude: z.string().optional() };
const words = z.array(z.coerce.string()).default([]);
const hookSchema = z.object({
  ...patterns,
  ...{ args: words, types: words, types_or: words, exclude_types: words, stages: words },
  id: z.string(),
  entry: z.string().optional(),
  pass_filenames: z.boolean().default(true),
});
const configSchema = z.object({
  ...patterns,
  repos: z.array(z.object({ hooks: z.array(hookSchema).default([]) })),
});

export const readPreCommitDeclarations: CommandSource = (scope, fileNames) => {
  if (!fileNames.includes(FILE_NAME)) return [];
  const file = join(scope.directory, FILE_NAME);
  const text = scope.files.readText(file) ?? "";
  const config = configSchema.safeParse(parseYaml(text, { merge: true })).data;
  if (!config) {
    const resolveSteps = (commandScope: Scope): Step[] =>
      resolveOrFailClosed(
        ["pre-commit"],
        commandScope,
        () => {
          throw new UnsupportedSyntaxError(`${FILE_NAME} is not a valid pre-commit configuration`);
        },
        () => text.replaceAll("ruff-", "ruff "),
      );
    return [{ name: "pre-commit", noun: "hooks", kind: "format", file, resolveSteps }];
  }
  const hooks = config.repos.flatMap((repo) => repo.hooks).filter(({ stages }) => stages.join() !== "manual");
  return hooks.map((hook) => ({
    name: hook.id,
    noun: "hook",
    kind: getCommandKind(hook.id) ?? "lint",
    isDefault: false,
    file,
    resolveSteps: (commandScope) => resolveHook(hook, config, commandScope),
  }));
};

function resolveHook(
  hook: z.output<typeof hookSchema>,
  config: z.output<typeof configSchema>,
  scope: Scope,
): Step[] {
  const scriptText = `${hook.entry ?? HOOK_ENTRIES.get(hook.id) ?? quoteWords([hook.id])} ${quoteWords(hook.args)}`;
  return resolveOrFailClosed(
    [hook.id],
    scope,
    () => {
      const steps = resolveScript(scriptText, scope);
      if (!hook.pass_filenames) return steps;
      const anyType = hook.types_or.length > 0 ? [hook.types_or.map(getTypePattern).join("|")] : [];
      const fileFilter = {
        include: [
          ...translatePatterns(config.files, hook.files),
          ...hook.types.map(getTypePattern),
          ...anyType,
        ],
        exclude: [
          ...translatePatterns(config.exclude, hook.exclude),
          ...hook.exclude_types.map(getTypePattern),
        ],
      };
      return steps.map((step) => ({ ...step, fileFilter }));
    },
    () => scriptText,
  );
}

function getTypePattern(tag: string): string {
  if (tag === "file" || tag === "text") return "^";
  return String.raw`\.(${TYPE_EXTENSIONS.get(tag) ?? tag.replace(/\W/g, "\\$&")})$`;
}

/** Translates Python regular expressions to JavaScript's. */
function translatePatterns(...sources: (string | undefined)[]): string[] {
  return sources.flatMap((source) => {
    if (source === undefined) return [];
    const isVerbose = /^\s*\(\?x\)/.test(source);
    const compact = isVerbose
      ? source
          .replace("(?x)", "")
          .replace(/(\\.|\[(?:\\.|[^\]\\])*\])|\s+|#.*/g, (_, kept?: string) => kept ?? "")
      : source;
    const pattern = compact.replace(/\\(.)/g, (escape, name) =>
      name === "A" ? "^" : name === "Z" ? "$" : escape,
    );
    if (!tryOrUndefined(() => new RegExp(pattern)))
      throw new UnsupportedSyntaxError(`unsupported regular expression ${quoteToken(source)}`);
    return pattern;
  });
}
