import { linkToolchain } from "../../support/repo.ts";
import { readSample } from "../../support/samples.ts";

/** Starts `fixture` in the TypeScript sample, with the real tools and the default ts-jest config. */
export function startTypeScriptFixture(fixture, config, files = {}) {
  linkToolchain(fixture.scratch.root, "current");
  fixture.editTarget = {
    file: "src/tax.ts",
    text: (isPassing, serial) =>
      `export const edition: number = ${serial};\nexport const taxOn = (cents: number) => cents / 10 + ${isPassing ? 0 : serial};\n`,
    expectedOutput: (serial) => `${110 + serial}`,
  };
  return fixture.start({ config, files: { ...readSample("shop"), ...files } });
}
