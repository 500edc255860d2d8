import { expect, test } from "vitest";
import {
  createGoMod,
  createGoProject,
  PARCELS_SAMPLE,
  createSource,
  createTestSource,
  checkAndSummarize,
} from "./support.ts";

async function selectTargets(scratch, file) {
  const { stdout } = await scratch.afteredit(["explain", "--json", file]);
  const { checks } = JSON.parse(stdout);
  return checks.filter(({ id }) => id === "go/test").flatMap(({ targets }) => targets);
}

test("a file selects only the tests that it can affect", async () => {
  const scratch = await createGoProject({
    ...PARCELS_SAMPLE,
    "README.md": "",
    "fixtures/zones.csv": "",
    "audit/audit.go": createSource("audit", []),
    "audit/audit_test.go": createTestSource(
      "audit_test",
      ['t.Log(quote.For(1), "../fixtures")'],
      ["example.com/parcels/quote"],
    ),
    "report/report.go": 'package report\n\nimport _ "example.com/parcels/audit"\n',
    "report/report_test.go": createTestSource("report", ["t.Log()"]),
  });
  expect(await selectTargets(scratch, "rates/rates.go")).toEqual(["rates", "quote", "audit"]);
  expect(await selectTargets(scratch, "rates/rates_test.go")).toEqual(["rates"]);
  expect(await selectTargets(scratch, "quote/currency.txt")).toEqual(["quote", "audit"]);
  expect(await selectTargets(scratch, "quote/testdata/one-kilo.txt")).toEqual(["quote"]);
  expect(await selectTargets(scratch, "fixtures/zones.csv")).toEqual(["audit"]);
  expect(await selectTargets(scratch, "README.md")).toEqual([]);
  expect(await selectTargets(scratch, "go.mod")).toHaveLength(4);
});

test("tests that use a file without importing it are selected, as is a package whose last test was deleted", async () => {
  const scratch = await createGoProject({
    "go.mod": createGoMod("example.com/m"),
    "conf/live/app.yaml": "",
    "load/load.go": createSource("load", [], 'const Folder = "conf"'),
    "load/testdata/one.txt": "",
    "user/user_test.go": createTestSource("user", ["t.Log(load.Folder)"], ["example.com/m/load"]),
    "near/near_test.go": createTestSource("near", ['t.Log("testdata/one.txt")']),
    "far/far_test.go": createTestSource("far", ['t.Log("..", "load", "testdata")']),
    "e2e/e2e_test.go": createTestSource("e2e", ['exec.Command("go", "run", "../tool")'], ["os/exec"]),
    "tool/main.go": createSource("main", [], "func main() {}"),
  });
  expect(await selectTargets(scratch, "conf/live/app.yaml")).toEqual(["e2e", "user"]);
  expect((await selectTargets(scratch, "load/testdata/one.txt")).sort()).toEqual(["e2e", "far"]);
  expect(await selectTargets(scratch, "tool/main.go")).toEqual(["e2e"]);
  scratch.write({ "near/near_test.go": null });
  expect(await selectTargets(scratch, "near/near_test.go")).toEqual(["near"]);
});

test("a deleted package fails its importers", async () => {
  const scratch = await createGoProject(PARCELS_SAMPLE);
  scratch.write({ "rates/rates.go": null, "rates/rates_test.go": createTestSource("rates", ["t.Log()"]) });
  expect((await checkAndSummarize(scratch)).vet).toEqual([
    "failed",
    expect.stringContaining("besides its tests"),
  ]);
  scratch.write({ "rates/rates_test.go": null });
  const { vet } = await checkAndSummarize(scratch);
  expect(vet).toEqual(["failed", expect.stringMatching(/^quote\/quote.go:8 no required module provides/)]);
});

const modules = {
  "lib/go.mod": createGoMod("example.com/lib"),
  "lib/lib.go": createSource("lib", [], "const N = 1"),
  "app/app_test.go": createTestSource(
    "app",
    ["if lib.N != 1 {", '\tt.Error("not one")', "}"],
    ["example.com/lib"],
  ),
};
const replace = "require example.com/lib v0.0.0\nreplace example.com/lib => ../lib\n";

test.each([
  [
    "go.work",
    { "go.work": "go 1.21\n\nuse (\n\t./app\n\t./lib\n)\n", "app/go.mod": createGoMod("example.com/app") },
  ],
  ["replace", { "app/go.mod": createGoMod("example.com/app", replace) }],
])("the tests of another module are selected through %s and cover the change", async (_, files) => {
  const scratch = await createGoProject({ ...modules, ...files });
  expect((await checkAndSummarize(scratch, "lib/lib.go")).test).toEqual(["passed"]);
  scratch.write({ "lib/lib.go": createSource("lib", [], "const N = 2") });
  expect((await checkAndSummarize(scratch, "lib/lib.go")).test).toEqual([
    "failed",
    "app/app_test.go:9 TestIt: not one",
  ]);
});
