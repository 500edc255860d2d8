import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { isInImport } from "../../src/node/index.ts";

const IMPORTS = [
  'import NAME from "a"',
  "import * as NAME from 'a';",
  'import type { a as NAME } from "a";',
  'import {\n  a, // it\'s (old); "x"\n  /* = */ NAME,\n} from "a"',
  'import NAME = require("a");',
  'const { a,\n NAME } = require("a");',
  '"use strict"; const NAME = require("a").b',
];
const NON_IMPORTS = [
  "const NAME = 1",
  "function f(NAME) {}",
  'import "a"; let NAME',
  'import("a").then((NAME) => {})',
  "import.meta.hot.accept((NAME) => {})",
  'const NAME = require("a")("b");',
  "important, NAME",
  "// import this\nlet NAME",
];

test("isInImport is true only for a name that an import or a require binds", () => {
  const statements = fc.array(fc.constantFrom(...IMPORTS, ...NON_IMPORTS), { minLength: 1 });
  const property = fc.property(
    statements,
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\uFEFF"),
    (parts, lineEnding, byteOrderMark) => {
      const lines = parts.join("\n").split("\n");
      const locations = lines.map((text, index) => ({ line: index + 1, column: text.indexOf("NAME") + 1 }));
      const results = locations
        .filter(({ column }) => column > 0)
        .map((location) => isInImport(byteOrderMark + lines.join(lineEnding), location));
      expect(results).toEqual(parts.map((part) => IMPORTS.includes(part)));
    },
  );
  fc.assert(property, { seed });
});
