import { expect, test } from "vitest";
import { createPlanner } from "./fixture.ts";

const createWorkspace = (rootScript, scripts = { test: "jest" }) => ({
  ".env.test": "DB=test\n",
  "package.json": { scripts: { test: rootScript } },
  "api/package.json": { scripts },
});

test.for([
  ["turbo run build && dotenv -e .env.test -- turbo run test", { test: "jest" }],
  ["dotenv -e .env.test -- pnpm -r test:unit", { "test:unit": "jest" }],
])("a package's runner gets the variables of `%s`", async ([rootScript, scripts]) => {
  const planCheck = await createPlanner(createWorkspace(rootScript, scripts));
  expect(planCheck("jest", "api")).toMatchObject({ status: "runs", env: { DB: "test" } });
});

test.for(["dotenvx run -f .env.test -- turbo run test", "doppler run -- pnpm -r test"])(
  "a package's tests do not run without the unknown wrapper of `%s`",
  async (rootScript) => {
    const planCheck = await createPlanner(createWorkspace(rootScript));
    expect(planCheck("jest", "api")).toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("root"),
    });
    expect(planCheck("command/test", "api").status).toBe("replaced");
  },
);

test("a workspace task runner without a wrapper leaves a package's runner warm", async () => {
  expect((await createPlanner(createWorkspace("npx nx run-many -t test")))("jest", "api").status).toBe(
    "runs",
  );
});

test("a build of all packages before the tests is not skipped", async () => {
  const planCheck = await createPlanner({
    "package.json": { scripts: { pretest: "turbo run build", test: "jest" } },
  });
  expect(planCheck("jest").prerequisites.map(({ asWritten }) => asWritten.words)).toEqual([
    ["turbo", "run", "build"],
  ]);
});
