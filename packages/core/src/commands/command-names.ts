// What the name of a script, target or recipe says about its purpose.
import type { Check } from "@afteredit/plugin";
import type { CommandKind } from "./model.ts";

/** By kind, the names that can be the default command, in order of preference. `:` and `_` are written as `-`. */
const DEFAULT_NAMES: Record<CommandKind, string[]> = {
  test: [
    ...[
      "test",
      "tests",
      "test-unit",
      "unit",
      "unit-test",
      "unit-tests",
      "unittest",
      "test-jest",
      "test-vitest",
    ],
    ...["jest", "vitest", "pytest", "test-run", "test-ci", "test-coverage", "test-cov"],
  ],
  lint: ["lint"],
  typecheck: ["typecheck", "type-check", "check-types", "types", "type", "tsc", "test-types"],
  check: ["check"],
  format: ["format", "fmt"],
  build: ["pdf", "all", "build"],
};

const KIND_PATTERNS: [CommandKind, RegExp][] = [
  ["format", /(^|-)(format|fmt|prettier|prettify|black)(-|$)/],
  ["typecheck", /(^|-)(typecheck|type-check|types?|typing|tsc|mypy|pyright)(-|$)/],
  ["lint", /(^|-)(lint|eslint|stylelint|vet|ruff|flake8|style)(-|$)/],
  ["test", /(^|-)(tests?|unit|unittest|spec|e2e|integration|coverage|jest|vitest|pytest)(-|$)/],
  ["check", /^check(-|$)/],
  ["build", /^(pdf|all|build)$/],
];
const SETUP_WORD =
  /(^|-)(build|compile|bundle|generate|gen|codegen|prepare|setup|clean|migrate|seed|reset)(-|$)/;

export const COMMAND_KIND_BY_CHECK_KIND: Record<Check["kind"], CommandKind> = {
  format: "format",
  lint: "lint",
  build: "typecheck",
  test: "test",
};

/** The commands that run as written at stop, unless the config says otherwise. */
export const CONVENTIONAL_NAMES = ["test", "lint", "typecheck", "type-check", "check"];

/** Returns undefined for a name that does not check or format the project, such as `start` or `test:setup`. */
export function getCommandKind(name: string): CommandKind | undefined {
  const kind = KIND_PATTERNS.find(([, pattern]) => pattern.test(normalizeName(name)))?.[0];
  return kind !== "build" && isSetupName(name) ? undefined : kind;
}

export function isSetupName(name: string): boolean {
  return SETUP_WORD.test(normalizeName(name));
}

/** Returns the member of `names` that is the default command of `kind`. */
export function findDefaultName(kind: CommandKind, names: string[]): string | undefined {
  return DEFAULT_NAMES[kind].flatMap((expected) =>
    names.filter((name) => normalizeName(name) === expected),
  )[0];
}

function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[:_./]/g, "-");
}
