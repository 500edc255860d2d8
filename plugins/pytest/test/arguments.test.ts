import { parseLauncher } from "@afteredit/plugin/python";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { parsePytestArguments } from "../src/invocation/arguments.ts";
import { OPTIONS } from "../src/invocation/options.ts";
import { createReproduceCommand } from "../src/invocation/reproduce.ts";
import { createStep } from "./support.ts";

test.each([
  ["-xvs -rxXs tests", "tests", "-s"],
  ["-m slow tests/a.py::test_a -kfast", "tests/a.py::test_a", "-m slow -kfast"],
  ["--cov src tests --cov-report=xml -n auto", "tests", ""],
  ["--cov --strict-markers tests", "tests", "--strict-markers"],
  ["-vp no:cacheprovider -Werror", "", "-p no:cacheprovider -Werror"],
  ["--stage=dev unit --runslow api -v web", "unit web", "--stage=dev --runslow api"],
  ["--offset -1 -- -odd.py", "./-odd.py", "--offset -1"],
])("splits the arguments %s into paths and forwarded options", (args, expectedPaths, expectedOptions) => {
  const { paths, forwarded } = parsePytestArguments(args.split(" "));
  expect([paths.join(" "), forwarded.join(" ")]).toEqual([expectedPaths, expectedOptions]);
});

test.each(["--collect-only", "--pyargs", "--splits", "--mypy", "@args.txt", "-m"])(
  "rejects the argument %s by name",
  (argument) => expect(() => parsePytestArguments(["tests", argument])).toThrow(argument),
);

test("every argument is a path, is forwarded, belongs to an omitted option, or is rejected", () => {
  const argument = fc.oneof(
    fc.constantFrom(...OPTIONS.keys()),
    fc.constantFrom("tests", "a.py::b", "not slow", "-1", "--custom", "--custom=a b", "-E", "--ds=x", ""),
  );
  const property = fc.property(fc.array(argument, { maxLength: 6 }), (args) => {
    let parsed;
    try {
      parsed = parsePytestArguments(args);
    } catch (error) {
      return void expect(args.some((arg) => arg.startsWith("-") && error.message.includes(arg))).toBe(true);
    }
    const { paths, forwarded, omitted } = parsed;
    expect([...paths, ...forwarded, ...omitted].sort()).toEqual(args.toSorted());
    for (const option of omitted.filter((arg) => /^-\D/.test(arg)))
      expect(OPTIONS.get(option)?.action).toBe("omit");
    // The order that the runner passes to pytest has the same meaning.
    expect(parsePytestArguments([...paths, ...forwarded])).toEqual({ paths, forwarded, omitted: [] });
  });
  fc.assert(property, { seed, numRuns: 500 });
});

const parseWrappers = (...wrappers) =>
  parseLauncher(createStep("/p", "pytest", { wrappers: wrappers.map((wrapper) => wrapper.split(" ")) }));

test("wrappers determine the interpreter, the environment manager and the entry point", () => {
  expect(parseWrappers()).toEqual({ program: "pytest", isModule: false });
  expect(parseWrappers("uv run --group test --frozen", "python3.12 -X dev -Bm")).toEqual({
    manager: "uv",
    program: "python3.12",
    isModule: true,
  });
  expect(parseWrappers("python -m", "poetry run")).toMatchObject({ program: "pytest", isModule: false });
  expect(parseWrappers("env/bin/coverage run -m")).toMatchObject({
    program: "env/bin/coverage",
    isModule: true,
  });
  expect(() => parseWrappers("uv run --active")).toThrow("--active");
  expect(() => parseWrappers("uvx")).toThrow("uvx");
});

test("the command that reproduces a failure selects no test that the project's command excludes", () => {
  const createCommand = (step, ...targets) =>
    createReproduceCommand(targets, { tree: "/p", root: "/p", steps: [step] }).join(" ");
  const step = createStep("/p", "pytest -v -m fast tests/unit tests/test_b.py::test_one");
  expect(createCommand(step, "/p/tests/unit/test_a.py", "/p/tests/test_b.py")).toBe(
    "pytest tests/unit/test_a.py tests/test_b.py::test_one -m fast",
  );
  expect(createCommand(step, "/p/tests")).toBe("pytest tests/unit tests/test_b.py::test_one -m fast");
  const wrappers = [["uv", "run", "-m"]];
  expect(createCommand(createStep("/p/api", "pytest", { wrappers }), "/p/api/test_a.py")).toMatch(
    / api uv run python -m pytest test_a.py$/,
  );
});
