import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { compareFormatter, createStep, createValidator } from "../../../test/support/step-runner.ts";

const PATHS = [
  "main.go",
  "_draft.go",
  "cart/cart.go",
  "cart/tax/tax.go",
  "cart/_old/old.go",
  "tools/tool.go",
];
const SOURCE = "package shop\n\nvar  values = [][]interface{}{[]interface{}{1}}\n";

test.each([
  ["gofmt -s -w cart main.go", {}],
  ["gofmt -l -w -r interface{}->any .", { directory: "cart" }],
  ["go fmt ./...", {}],
  ["go fmt", { directory: "cart" }],
  ["go fmt shop/cart/... .", {}],
])("rewrites the same files to the same bytes as %s", async (command, options) => {
  const sources = Object.fromEntries(PATHS.map((path) => [path, SOURCE]));
  const modules = { "go.mod": "module shop\n", "tools/go.mod": "module tools\n" };
  const scratch = await createScratchProject({ ...sources, ...modules }, { toolchain: null, git: false });
  const steps = [createStep(scratch, command, options)];
  expect(await compareFormatter(scratch, "gofmt", steps, PATHS, command.split(" "))).not.toEqual([]);
});

test("an argument that cannot be reproduced is named", async () => {
  const validate = await createValidator({ root: "/project" }, "gofmt");
  expect(validate("gofmt -cpuprofile out .")).toThrow("-cpuprofile");
  expect(validate("gofmt . -s")).toThrow("'-s'");
  expect(validate("go fmt all")).toThrow("'all'");
  expect(validate("go fmt -n ./...")).toThrow("'-n'");
});
