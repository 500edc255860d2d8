import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { selectToolchains } from "../../../test/support/thorough.ts";
import { TOOLCHAINS, formatTsconfig } from "./fixtures.ts";

const UNUSED = `import { a, b } from "./lib";
import type { T } from "./lib";
import {
  a as used,
  b as idle,
} from "./lib";
const local = used;
type Local = 1;
`;

test.each(selectToolchains(TOOLCHAINS))(
  "typescript %s defers only unused imports, and reports a partial outcome after a syntax error",
  async (_, toolchain) => {
    const files = {
      "tsconfig.json": formatTsconfig({ noUnusedLocals: true }),
      "lib.ts": "export const a = 1, b = 2;\nexport type T = 1;\n",
      "a.ts": UNUSED,
    };
    const [[unused], stopped] = await driveRunner(
      await createScratchProject(files, { toolchain, git: false }),
      "typescript",
      [
        { run: ["tsconfig.json"] },
        { write: { "a.ts": "const = ;" }, run: ["tsconfig.json", "tsconfig.gone.json"] },
      ],
    );
    expect(unused.findings.map(({ line, deferred = false }) => `${line} ${deferred}`)).toEqual([
      "1 true",
      "2 true",
      "5 true",
      "7 false",
      "8 false",
    ]);
    expect(unused.partial).toBeUndefined();
    expect(stopped).toMatchObject([{ partial: true }, { skipped: "deleted" }]);
  },
);
