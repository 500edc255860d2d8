import { dirname, join, posix } from "node:path";
import { REPO_ROOT } from "../../../support/repo.ts";
import { LANGUAGES } from "../languages.ts";
import { runWithTimeout, aggregateUnits } from "./suite.ts";

export const go = {
  name: "go",
  language: LANGUAGES.go,
  check: "go/test",
  /** The plugin reports compile errors through go/vet. Findings with a `rule` are lint, not test failures. */
  isTestFailure: ({ id }, { rule }) => id === "go/test" || rule === undefined,
  /** Selects the package in the directory of `file`. */
  selectByName: (file, units) => Object.keys(units).filter((name) => name === dirname(file)),

  prepare(copy) {
    copy.env.GOCACHE = join(REPO_ROOT, ".tools/cache/go-build");
    copy.env.GOMODCACHE = process.env.GOMODCACHE ?? join(process.env.HOME, "go/pkg/mod");
  },

  async run(copy, seconds) {
    const module = /^module\s+"?([^\s"]+)/m.exec(copy.read("go.mod"))[1];
    const args = ["go", "test", "-json", "-count=1", "-vet=off", "-p=1", "./..."];
    const { exitResult, stdout } = await runWithTimeout(copy, seconds, args);
    const entries = stdout
      .split("\n")
      .filter((line) => /^\{.*"Action":"(pass|fail)".*\}$/.test(line))
      .map((line) => JSON.parse(line))
      .map(({ Package, Test, Action }) => [
        posix.relative(module, Package) || ".",
        Number(Test !== undefined),
        Action === "fail",
      ]);
    return { ...exitResult, units: aggregateUnits(entries) };
  },
};
