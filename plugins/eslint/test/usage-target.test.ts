import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { createUsageMatcher } from "../src/usage-target.ts";

const EXPORTS = [
  (name) => `export async function ${name}() {}`,
  (name) => `export const ${name}: A = 1;`,
  (name) => `export default abstract class ${name}<T> {}`,
  (name) => `const ${name} = 1;\r\nexport {\r\n  ${name},\r\n};`,
];

test("matches a line that uses an exported name, and no line that uses another name", () => {
  const name = fc.stringMatching(/^[$_é][\w$é]{0,8}$/);
  fc.assert(
    fc.property(fc.constantFrom(...EXPORTS), name, (formatExport, name) => {
      const usesChangedFile = createUsageMatcher(
        `import { ${name} } from "./index";`,
        "/p/store.ts",
        formatExport(name),
      );
      expect([`await ${name}();`, `await other${name}();`].map(usesChangedFile)).toEqual([true, false]);
    }),
    { seed },
  );
});
