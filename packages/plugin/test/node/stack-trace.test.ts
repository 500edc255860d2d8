import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { findStackLocation } from "../../src/node/stack-trace.ts";

test("finds the first project frame in each frame format of V8", () => {
  const forms = [
    (location) => location,
    (location) => `Object.<anonymous> (${location})`,
    (location) => `async ${location}`,
    (location) => `new A [as b] (${location})`,
  ];
  const file = fc.stringMatching(/^[\w é[\]()%#-]{1,20}$/).map((name) => `/app (1)/${name}.ts`);
  fc.assert(
    fc.property(
      fc.constantFrom(...forms),
      file,
      fc.boolean(),
      fc.integer({ min: 1 }),
      (form, file, asUrl, line) => {
        const frames = [
          "/app (1)/node_modules/x/i.js:1:1",
          "node:internal/a:2:2",
          `${asUrl ? pathToFileURL(file) : file}:${line}:7`,
        ];
        const stack = [
          "Error: see /app (1)/b.ts:9:9",
          ...frames.map((location) => `    at ${form(location)}`),
        ].join("\n");
        expect(findStackLocation(stack, "/app (1)")).toEqual({ file, line, column: 7 });
        expect(findStackLocation(stack, "/other")).toBeUndefined();
      },
    ),
    { seed },
  );
});
