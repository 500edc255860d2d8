import fc from "fast-check";
import { expect, test } from "vitest";
import { REPO_ROOT } from "../../../../test/support/repo.ts";
import { seed } from "../../../../test/support/seed.ts";
import { PathMap } from "../../src/config/path-map.ts";

const paths = new PathMap("/nowhere/my (app)", { paths: { ".": "/app/", vendor: "/app-libs" } });

test.each([
  ["/app", "/nowhere/my (app)"],
  ["at f (/app/app/a.js:1) in /app.", "at f (/nowhere/my (app)/app/a.js:1) in /nowhere/my (app)."],
  ['{"Output":"x\\n/app/a.go"}', '{"Output":"x\\n/nowhere/my (app)/a.go"}'],
  ["file:///app/a -I/app-libs", "file:///nowhere/my (app)/a -I/nowhere/my (app)/vendor"],
  [
    "/apple /app.js /srv/app ./app (é)/app http://app/x",
    "/apple /app.js /srv/app ./app (é)/app http://app/x",
  ],
])("translates between the container text %s and the local text %s", (containerText, localText) => {
  expect([paths.toLocalText(containerText), paths.toContainerText(localText)]).toEqual([
    localText,
    containerText,
  ]);
});

test("every project path survives a round trip through the container", () => {
  const name = fc.string({
    unit: fc.constantFrom("app", "vendor", "/", "$&", "é", "x.y", "\\", "(a"),
    minLength: 1,
  });
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const file = ["/nowhere/my (app)", ...names].join("/");
      expect(paths.toContainerPath(file)).toMatch(/^\/app/);
      expect(paths.toLocalPath(paths.toContainerPath(file))).toBe(file);
    }),
    { seed },
  );
});

test("in a message, only a path that exists locally is translated", () => {
  const repositoryPaths = new PathMap(REPO_ROOT, { paths: { ".": "/app" } });
  expect(repositoryPaths.toLocalMessage("/app/login in /app/docs/a.md")).toBe(
    `/app/login in ${REPO_ROOT}/docs/a.md`,
  );
});
