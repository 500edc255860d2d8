// What discovery says a command starts is compared with what npm, sh, make and just really start.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REPO_ROOT } from "../../../../test/support/repo.ts";
import { seed } from "../../../../test/support/seed.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { BASE_ENV, createDirectory, discoverSteps, writeFiles } from "./fixture.ts";

const VARIABLES = ["DB", "MODE", "URL", "PORT"];
const RUNS = Number(process.env.RUNS ?? (isThorough ? 150 : 60));

/** `probe` appends its arguments, directory and variables to a log, separated by control characters. */
function createProbeProject(files = {}) {
  const fields = ['"$(pwd -P)"', ...VARIABLES.map((name) => `"\${${name}-unset}"`), '"$@"'].join(" ");
  const root = createDirectory({
    "node_modules/.bin/probe": `#!/bin/sh\nprintf '%s\\037' ${fields} >> "$LOG"\nprintf '\\036' >> "$LOG"\n`,
    ".env": "DB=dev.db\nPORT=3000\n",
    ".env.test": "DB=test.db\nMODE=fast\n",
    ".env.expanded": '\uFEFF# comment\r\nPORT=5432\r\nURL="pg://h:${PORT}/x"\r\n',
    "exports.sh": "export DB=sourced.db\nMODE=unexported\n",
    "src/a.js": "",
    "src/b c.js": "",
    "src/deep/d.js": "",
    ...files,
  });
  const modules = join(REPO_ROOT, "test/toolchains/current/node_modules");
  symlinkSync(join(modules, "dotenv-cli/cli.js"), join(root, "node_modules/.bin/dotenv"));
  for (const name of ["cross-env", "env-cmd"]) {
    const { bin } = JSON.parse(readFileSync(join(modules, name, "package.json"), "utf8"));
    symlinkSync(join(modules, name, bin[name]), join(root, "node_modules/.bin", name));
  }
  const env = {
    ...BASE_ENV,
    PATH: `${join(root, "node_modules/.bin")}:${BASE_ENV.PATH}`,
    LOG: join(root, ".log"),
    MODE: "caller",
  };
  return { root, env };
}

function runProbes({ root, env }, [program, ...args]) {
  rmSync(env.LOG, { force: true });
  execFileSync(program, args, { cwd: root, env, stdio: "pipe" });
  const records = existsSync(env.LOG) ? readFileSync(env.LOG, "utf8").split("\x1e").slice(0, -1) : [];
  return records.map((record) => record.split("\x1f").slice(0, -1));
}

function toRecords(steps) {
  return steps.map(({ directory, env, args }) => [
    directory,
    ...VARIABLES.map((name) => env[name] ?? "unset"),
    ...args,
  ]);
}

function isUnderstood(steps) {
  return steps.every(
    ({ program, unsupportedReason }) => program === "probe" && unsupportedReason === undefined,
  );
}

describe("generated scripts", () => {
  const word = fc.constantFrom(
    ...[
      "--ci",
      "-t",
      "'a b'",
      '"x $MODE"',
      "$MODE",
      "$UNSET",
      '"$UNSET"',
      "${PORT:-80}",
      "${DB-none}",
      "a\\ b",
      "''",
    ],
    ...[
      "src/*.js",
      "src/**/*.js",
      "'src/*.js'",
      "none/*.x",
      "--config=c.json",
      "k=v",
      "--",
      "$PWD/x",
      "\\$DB",
      "é",
      "~/x",
      "src/[ab].js",
    ],
  );
  const assignment = fc.constantFrom("DB=a.db", "MODE='x y'", 'URL="$MODE/u"', "PORT=", "URL=$DB");
  const wrapper = fc.constantFrom("env DB=env.db", "env -u MODE", "env", "env PORT=1 URL=2");
  const builtin = fc.constantFrom(
    ...[
      "export DB=exported.db",
      "export URL",
      "URL=local",
      "MODE=reassigned",
      "unset MODE",
      "set -a",
      "set +a",
      "set -e",
    ],
    ...[". $ROOT/exports.sh", ". $ROOT/.env.test", "cd $ROOT/src", "cd $ROOT"],
  );
  const simple = fc
    .tuple(
      fc.array(assignment, { maxLength: 2 }),
      fc.array(wrapper, { maxLength: 2 }),
      fc.array(word, { maxLength: 4 }),
    )
    .map(([assignments, wrappers, words]) => [...assignments, ...wrappers, "probe", ...words].join(" "));
  const subshell = fc.tuple(builtin, simple).map((parts) => `( ${parts.join(" && ")} )`);
  const understoodScript = fc
    .tuple(fc.array(fc.oneof(builtin, simple, subshell), { maxLength: 4 }), simple)
    .map(([earlier, last]) => [...earlier, last].join(" && "));

  test("an understood script has exactly the arguments, directory and variables that sh gives", () => {
    const project = createProbeProject();
    project.env.ROOT = project.root;
    let understoodCount = 0;
    const property = fc.property(understoodScript, (script) => {
      writeFiles(project.root, { "package.json": { scripts: { test: script } } });
      const steps = discoverSteps(project.root, "test", project.env);
      if (!isUnderstood(steps)) return;
      understoodCount++;
      expect(toRecords(steps)).toEqual(runProbes(project, ["sh", "-c", script]));
    });
    fc.assert(property, { seed, numRuns: RUNS });
    expect(understoodCount).toBeGreaterThan(RUNS * 0.9);
  });

  test("no token is dropped: an unknown one appears in a step, or makes the script not understood", () => {
    const project = createProbeProject();
    const env = { ...project.env, ROOT: project.root };
    const knownWrapper = fc.constantFrom(
      ...[
        "dotenv -e .env.test --",
        "cross-env DB=x",
        "env-cmd -f .env.test",
        "npx --no-install",
        "pnpm exec",
        "yarn",
      ],
      ...[
        "uv run --frozen",
        "poetry run",
        "python3 -B -m",
        "coverage run -p -m",
        "npm exec --",
        "npm run inner --",
      ],
    );
    const script = fc
      .tuple(understoodScript, fc.array(knownWrapper, { maxLength: 2 }))
      .map(([text, wrappers]) => `${text} && ${[...wrappers, "probe"].join(" ")} last`);
    const token = fc.constantFrom(
      ...["MARKER", "--MARKER", "--MARKER=1", "$(MARKER)", "`MARKER`", "| MARKER", "|| MARKER", "> MARKER"],
      ...[
        "& MARKER",
        "; MARKER",
        "&& MARKER",
        "<(MARKER)",
        "{MARKER,b}",
        "${MODE/a/MARKER}",
        "$((MARKER))",
        "\nMARKER",
      ],
    );
    let acceptedCount = 0;
    const property = fc.property(script, token, fc.nat(), (text, inserted, position) => {
      const words = text.match(/(?:'[^']*'|"[^"]*"|\\.|\S)+/g);
      const mutated = words.toSpliced(position % (words.length + 1), 0, inserted).join(" ");
      writeFiles(project.root, { "package.json": { scripts: { test: mutated, inner: "env" } } });
      const steps = discoverSteps(project.root, "test", env);
      if (steps.some(({ unsupportedReason }) => unsupportedReason !== undefined)) return;
      acceptedCount++;
      expect(
        JSON.stringify(steps.map(({ executable, args, env }) => [executable, args, Object.keys(env)])),
      ).toContain("MARKER");
    });
    fc.assert(property, { seed, numRuns: RUNS * 10 });
    expect(acceptedCount).toBeGreaterThan(RUNS / 2);
  });
});

test.for([
  "dotenv -e .env.test -- probe --ci",
  "dotenv -o -e .env.test -e .env -v URL=given -- probe",
  "dotenv -c test -- probe",
  "dotenv -e .env.expanded probe",
  "cross-env DB=cross.db env-cmd -f .env.test probe x",
  "npm run inner -- 'a b' && npm run --silent inner",
])("npm runs `%s` as discovered, with its pre and post scripts", (script) => {
  const scripts = {
    pretest: "PORT=1 probe pre",
    test: script,
    posttest: "probe post",
    inner: "probe $npm_package_config_x",
  };
  const project = createProbeProject({ "package.json": { config: { x: "configured" }, scripts } });
  project.env.HOME = project.root;
  const steps = discoverSteps(project.root, "test", project.env);
  expect(steps.filter((step) => !isUnderstood([step]))).toEqual([]);
  expect(toRecords(steps)).toEqual(runProbes(project, ["npm", "test"]));
});

test.for([
  [
    "variables",
    "A = -x $(B)\nB := -y\nB += -z\nMODE ?= ignored\nexport DB ?= make.db\ntest:\n\t@probe $(A) $${MODE} $@ # comment\n",
  ],
  ["an included env file", "-include missing\ninclude .env.test\nexport\ntest:\n\tprobe\n"],
  [
    "target-specific variables",
    ".PHONY: test first\ntest: export DB = target.db\ntest: first ; probe inline\nfirst:\n\tcd src && probe \\\n\t  continued\n",
  ],
  [
    "conditionals",
    "ifeq ($(MODE),caller)\nA = yes\nelse ifdef X\nA = no\nelse\nA = never\nendif\ntest:\nifndef CI\n\tprobe $(A)\nendif\n",
  ],
  [
    "a recursive call",
    "MODE = changed\ntest:\n\tURL=outer $(MAKE) inner\ninner:\n\t$(info hello)\n\tprobe $(CURDIR) $(shell pwd)\n",
  ],
  [
    ".ONESHELL",
    ".ONESHELL:\ndefine UNUSED\nx: y\nendef\nV := $(shell false)\ntest:\n\texport DB=one.db\n\tprobe\n",
  ],
])("make runs a Makefile with %s as discovered", ([, text]) => {
  const project = createProbeProject({ Makefile: text });
  const steps = discoverSteps(project.root, "test", project.env);
  expect(steps.filter((step) => !isUnderstood([step]))).toEqual([]);
  expect(toRecords(steps)).toEqual(runProbes(project, ["make", "test"]));
});

test.for([
  [
    "variables and parameters",
    'export DB := "just.db"\nflags := \'-m "not slow"\'\n\n[group("a")]\ntest level="1" *args: first\n    @probe {{flags}} {{ level }} {{args}}\n\nfirst:\n    probe first\n',
  ],
  [
    "an env file",
    'set dotenv-filename := ".env.test"\r\n# comment\r\ntest $URL="u":\r\n  probe \\\r\n    continued\r\n',
  ],
  ["the default env file", "set dotenv-load\ntest:\n\tprobe\n"],
])("just runs a justfile with %s as discovered", ([, text]) => {
  const project = createProbeProject({ justfile: text });
  const steps = discoverSteps(project.root, "test", project.env);
  expect(steps.filter((step) => !isUnderstood([step]))).toEqual([]);
  expect(toRecords(steps)).toEqual(runProbes(project, ["just", "test"]));
});
