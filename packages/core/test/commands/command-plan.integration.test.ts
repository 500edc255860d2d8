import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { getCommandDigests } from "../../src/commands/digests.ts";
import { listInventory } from "../../src/operations/list-inventory.ts";
import { getReproduceCommand } from "../../src/commands/reproduce.ts";
import { ProjectIndex } from "../../src/projects/project-index.ts";
import { routeChanges } from "../../src/projects/route-changes.ts";
import { BASE_ENV, createPlanner, writeFiles } from "./fixture.ts";

const createPackage = (scripts, files = {}) => ({
  "package.json": { devDependencies: { jest: "*", eslint: "*", prettier: "*" }, scripts },
  ".env.test": "DB=test.db\n",
  ...files,
});
const getArgs = (plan) => plan.steps.map(({ args }) => args);
const getCommandLines = (plan) =>
  plan.steps?.map(({ executable, args }) => [executable, ...args].join(" ")) ?? [];

describe("a test script", () => {
  test.for([
    "dotenv -e .env.test -- jest",
    "node --env-file=.env.test node_modules/.bin/jest",
    "node --env-file .env.test ./node_modules/jest/bin/jest.js",
    "set -a; . ./.env.test; set +a; jest",
    "env-cmd -f .env.test npx jest",
    "cross-env DB=test.db npm run unit",
    "npm run lint && DB=test.db run-s unit",
    "DB=test.db jest && codecov",
    "DB=test.db pnpm run '/^(unit|lint)$/'",
  ])("`%s` runs warm with its variables", async (script) => {
    const planCheck = await createPlanner(createPackage({ test: script, unit: "jest", lint: "xo" }));
    const plan = planCheck("jest");
    expect(plan).toMatchObject({ status: "runs", env: { DB: "test.db" }, prerequisites: [] });
    expect(plan.env.PATH.split(delimiter)[0]).toBe(join(planCheck.root, "node_modules/.bin"));
    expect(planCheck("command/test").status).toBe("replaced");
  });

  test.for([
    "sh scripts/test.sh",
    "doppler run -- jest",
    "ng test",
    "jest --shard=1/2",
    "jest | tee log",
    "jest || true",
    "DB=$(cat db.txt) jest",
    "dotenv -e .env.test --unknown -- jest",
    "dotenv -e .env.test jest --ci",
    "node -r dotenv/config node_modules/.bin/jest dotenv_config_path=.env.test",
    ". ./missing.sh && jest",
    "node seed.js && jest",
    "jest && node drop-tables.js",
    "DB=a jest a && DB=b jest b",
    "jest -c a.js && jest -c b.js",
    "run-p serve unit",
    "npm test",
  ])("`%s` runs as written, and jest does not run", async (script) => {
    const planCheck = await createPlanner(createPackage({ test: script, unit: "jest", serve: "tsc" }));
    expect(planCheck("jest").status).toBe("replaced");
    expect(getCommandLines(planCheck("command/test"))).toEqual(["npm run test"]);
  });

  test.for([
    ["jest", "standard && jest"],
    ["vitest", "vitest run --typecheck"],
  ])("%s stays warm in `%s`, whose remainder runs as written", async ([id, script]) => {
    const planCheck = await createPlanner(createPackage({ test: script }));
    expect([planCheck(id).status, planCheck("command/test").status]).toEqual(["runs", "runs"]);
  });

  test("a manifest that is too damaged to show its test script stops the runner", async () => {
    const planCheck = await createPlanner({
      "package.json": '{ "name": "a, "scripts" [ "test": "DB=x jest" } }',
    });
    expect(planCheck("jest")).toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("not valid JSON"),
    });
  });

  test("a post script is teardown, so the command runs as written", async () => {
    const planCheck = await createPlanner(
      createPackage({ pretest: "db up", test: "jest", posttest: "db down" }),
    );
    expect([planCheck("jest").status, planCheck("command/test").status]).toEqual(["replaced", "runs"]);
  });

  test("pre scripts and build steps are prerequisites, in their own environment", async () => {
    const scripts = { pretest: "node seed.js > log", build: "tsup", test: "npm run build && DB=x jest" };
    const { prerequisites } = (await createPlanner(createPackage(scripts)))("jest");
    expect(prerequisites.map(({ asWritten }) => [asWritten.words, asWritten.env.DB])).toEqual([
      [["sh", "-c", "node seed.js > log"], undefined],
      [["tsup"], undefined],
    ]);
  });

  test.for([
    ["doppler run -- jest --watch", "it watches files"],
    ["standard --fix && doppler run -- jest", "it fixes files"],
    ["doppler run -- jest && npm publish", "it deploys or uploads"],
  ])("`%s` does not run at all, and jest says why", async ([script, reason]) => {
    const planCheck = await createPlanner(createPackage({ test: script }));
    expect(planCheck("jest")).toMatchObject({
      status: "unsupported",
      message: expect.stringContaining(reason),
    });
    expect(planCheck("command/test").status).toBe("replaced");
  });

  test("a runner that only another script starts never runs", async () => {
    const withDefault = await createPlanner(
      createPackage({ test: "vitest run", "test:e2e": "jest -c e2e.js" }),
    );
    expect([withDefault("vitest").status, withDefault("jest").status]).toEqual(["runs", "replaced"]);
    const alone = await createPlanner(createPackage({ "test:e2e": "jest -c e2e.js" }));
    expect(alone("jest").status).toBe("unsupported");
  });

  test("the placeholder of `npm init` declares nothing", async () => {
    const planCheck = await createPlanner(
      createPackage({ test: 'echo "Error: no test specified" && exit 1' }),
    );
    expect(planCheck("jest")).toMatchObject({ status: "runs", steps: [] });
  });

  test("a changed env file or glob match is seen at the next call", async () => {
    const planCheck = await createPlanner(
      createPackage({ test: "dotenv -e .env.test -- jest t/*.js" }, { "t/a.js": "" }),
    );
    expect(getArgs(planCheck("jest"))).toEqual([["t/a.js"]]);
    writeFiles(planCheck.root, { "t/b.js": "" });
    expect(getArgs(planCheck("jest"))).toEqual([["t/a.js", "t/b.js"]]);
    writeFiles(planCheck.root, { ".env.test": "DB=next.db\n" });
    expect(planCheck("jest").env.DB).toBe("next.db");
  });

  test("the command that reproduces a failure keeps the environment", async () => {
    const reproduce = async (script) => {
      const { setup, root } = await createPlanner(createPackage({ test: script }));
      return getReproduceCommand(setup, setup.checks.get("jest"), root, ["a.test.js"]).join(" ");
    };
    expect(await reproduce("dotenv -e .env.test -- jest")).toBe("npm run test");
    expect(await reproduce("TZ=UTC jest -c j.js --coverage")).toBe(
      "env TZ=UTC npx jest -c j.js --runTestsByPath a.test.js",
    );
  });
});

test.for([
  ["Makefile", "lint: fmt\n\tflake8 $(shell git ls-files)\nfmt:\n\tisort .\n"],
  ["justfile", "lint: fix\n  flake8 {{`git ls-files`}}\nfix:\n  isort .\n"],
  ["package.json", { scripts: { lint: "concurrently npm:style:*", "style:css": "stylelint --fix" } }],
  [
    "package.json",
    { scripts: { lint: "npm run tidy || true", pretidy: "biome format --write", tidy: "xo" } },
  ],
])("a lint command in %s that reaches a fix through unknown syntax does not run", async ([file, content]) => {
  const { setup } = await createPlanner({ [file]: content });
  expect(await listInventory(setup, BASE_ENV)).toContainEqual(
    expect.objectContaining({
      when: "never",
      kind: "lint",
      reason: expect.stringContaining("it fixes files"),
    }),
  );
});

describe("several sources", () => {
  test("an echo that writes a file is not left out", async () => {
    const planCheck = await createPlanner(
      createPackage({}, { Makefile: "test:\n\t@echo DB=x > .env\n\tnpx jest\n" }),
    );
    expect([planCheck("jest").status, planCheck("command/test").status]).toEqual(["replaced", "runs"]);
  });

  test("a runner with its defaults does not take the files of a subdirectory that has its own test command", async () => {
    const { setup, root } = await createPlanner({
      "pytest.ini": "",
      "api/Makefile": "test:\n\tDB=x pytest\n",
    });
    const routeFile = async (file) => {
      const routed = await routeChanges(new ProjectIndex(setup), [
        { file: join(root, file), deleted: false, formatMode: "verify" },
      ]);
      return routed.filter(({ kind }) => kind === "test").map(({ check }) => check);
    };
    expect([await routeFile("api/a.py"), await routeFile("a.py")]).toEqual([["command/test"], ["pytest"]]);
  });

  test("a Makefile that calls the script adds its variables, or hides it behind its wrapper", async () => {
    const understood = await createPlanner(
      createPackage({ test: "jest" }, { Makefile: "test:\n\tDB=make.db npm test\n" }),
    );
    expect(understood("jest").env.DB).toBe("make.db");
    const wrapped = await createPlanner(
      createPackage({ test: "jest" }, { Makefile: "test:\n\tdoppler run -- npm test\n" }),
    );
    expect(wrapped("jest").status).toBe("replaced");
    expect(getCommandLines(wrapped("command/test"))).toEqual(["make test"]);
  });

  test("a package's script inherits the variables of the workspace's", async () => {
    const planCheck = await createPlanner({
      ...createPackage({ test: "dotenv -e .env.test -- pnpm -r test" }),
      "packages/a/package.json": { scripts: { test: "jest" } },
    });
    expect(planCheck("jest", "packages/a")).toMatchObject({ status: "runs", env: { DB: "test.db" } });
    expect(planCheck("command/test").status).toBe("replaced");
  });

  test("a nested lint script runs once, as its own command", async () => {
    const planCheck = await createPlanner(
      createPackage({ lint: "xo", test: "jest", check: "npm run lint && npm test" }),
    );
    const statuses = ["jest", "command/lint", "command/test", "command/check"].map(
      (id) => planCheck(id).status,
    );
    expect(statuses).toEqual(["runs", "runs", "replaced", "replaced"]);
  });
});

describe("the checks key of the config", () => {
  const createConfigured = (checks, scripts) =>
    createPlanner(createPackage(scripts, { "afteredit.json": { checks } }));

  test("command replaces the discovered command, and args and env are added", async () => {
    const jest = { command: "jest test/unit", args: ["-t", "a b"], env: { DB: "config.db" } };
    const planCheck = await createConfigured({ jest }, { test: "sh scripts/test.sh" });
    expect(planCheck("jest")).toMatchObject({
      steps: [{ args: ["test/unit", "-t", "a b"] }],
      env: { DB: "config.db" },
    });
    expect([planCheck("command/test").status, planCheck("command/jest").status]).toEqual([
      "replaced",
      "replaced",
    ]);
  });

  test("a configured command that is not understood runs as written", async () => {
    const planCheck = await createConfigured({ jest: { command: "doppler run -- jest" } }, { test: "jest" });
    expect([planCheck("jest").status, planCheck("command/test").status]).toEqual(["replaced", "replaced"]);
    expect(getCommandLines(planCheck("command/jest"))).toEqual(["sh -c doppler run -- jest"]);
  });

  test("when turns a check off, and a command on", async () => {
    const checks = { jest: { when: "never" }, "command/test:e2e": { when: "stop", args: ["--fast"] } };
    const planCheck = await createConfigured(checks, { test: "jest", "test:e2e": "cypress run" });
    expect([planCheck("jest").status, planCheck("command/test").status]).toEqual(["replaced", "replaced"]);
    expect(getCommandLines(planCheck("command/test:e2e"))).toEqual(["npm run test:e2e -- --fast"]);
  });

  test("unsupported args and an unknown check are named", async () => {
    const planCheck = await createConfigured({ jest: { args: ["--shard=1/2"] } }, {});
    expect(planCheck("jest").message).toBe(
      "checks.jest.args in afteredit.json: unsupported argument `--shard=1/2` of jest.",
    );
    await expect(createConfigured({ jets: {} }, {})).rejects.toThrow(
      /^afteredit.json:1: checks.jets: "jets" is not an enabled check/,
    );
  });
});

test("the inventory lists what runs at each edit, at stop, and not at all", async () => {
  const { setup } = await createPlanner(
    createPackage({ test: "jest --ci", lint: "xo", "test:e2e": "cypress run", start: "node ." }),
  );
  const entries = (await listInventory(setup, BASE_ENV)).filter(({ source }) => source !== undefined);
  expect(entries.map(({ when, check, command, source }) => [when, check, command, source])).toEqual([
    ["edit", "jest", "jest --ci", 'script "test" in package.json'],
    ["stop", "command/lint", "npm run lint", 'script "lint" in package.json'],
    ["never", undefined, undefined, 'script "test:e2e" in package.json'],
  ]);
});

test("a command's digest changes with its nested scripts and script files, and with nothing else", async () => {
  const scripts = { test: "npm run unit", unit: "sh run.sh" };
  const { setup, root } = await createPlanner(createPackage(scripts, { "run.sh": "jest" }));
  const getDigest = async (files) => {
    writeFiles(root, files);
    return (await getCommandDigests(setup)).get('script "test" in package.json');
  };
  const first = await getDigest({});
  expect(
    await getDigest({ "package.json": { version: "2.0.0", scripts: { ...scripts, start: "node ." } } }),
  ).toBe(first);
  const second = await getDigest({ "run.sh": "true" });
  const third = await getDigest({ "package.json": { scripts: { ...scripts, unit: "sh run.sh x" } } });
  expect(new Set([first, second, third]).size).toBe(3);
});

test("a latexmkrc has a digest", async () => {
  const { setup } = await createPlanner({ "paper/.latexmkrc": "$pdf_mode = 1;\n" });
  expect([...(await getCommandDigests(setup)).keys()]).toEqual(["paper/.latexmkrc"]);
});

test("scripts that all call each other are refused", async () => {
  const names = Array.from({ length: 30 }, (_, index) => `s${index}`);
  const calls = names.map((name) => `npm run ${name}`).join(" && ");
  const planCheck = await createPlanner(
    createPackage({ ...Object.fromEntries(names.map((name) => [name, calls])), test: `${calls} && jest` }),
  );
  expect(planCheck("jest").status).toBe("replaced");
});

test("an unsupported make prerequisite never runs without the variables of its target", async () => {
  const planCheck = await createPlanner({
    Makefile: "test: export DB=test\ntest: reset-db\n\tpytest\nreset-db:\n\t-python reset.py\n",
  });
  expect([planCheck("pytest").status, planCheck("command/test").status]).toEqual(["replaced", "runs"]);
});

test.for([
  ["vue-cli-service lint", "replaced"],
  ["vue-cli-service lint --no-fix", "runs"],
])("`%s` runs as written only if it fixes no files", async ([lint, status]) => {
  expect((await createPlanner(createPackage({ lint })))("command/lint").status).toBe(status);
});
