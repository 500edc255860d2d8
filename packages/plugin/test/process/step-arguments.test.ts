import fc from "fast-check";
import fastGlob from "fast-glob";
import { expect, test } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { seed } from "../../../../test/support/seed.ts";
import { StepArguments } from "../../src/index.ts";
import { matchesGlob } from "../../src/node/index.ts";

const SPEC = { flags: ["check"], valueOptions: ["config"], shortNames: { config: "c" } };
const parseArguments = (args) => new StepArguments({ program: "tool", args }, SPEC);

const value = fc.string({ minLength: 1 }).filter((text) => !text.startsWith("-"));
const argument = fc.oneof(
  fc.constant({ words: ["--check"], option: "--check" }),
  value.map((text) => ({ words: ["--config", text], option: `--config=${text}` })),
  value.map((text) => ({ words: [`--config=${text}`], option: `--config=${text}` })),
  value.map((text) => ({ words: ["-c", text], option: `--config=${text}` })),
  value.map((text) => ({ words: [text], positional: text })),
);

test("every argument is kept in order, and an unknown option is named", () => {
  const property = fc.property(fc.array(argument), fc.nat(), (items, position) => {
    const parsed = parseArguments(items.flatMap(({ words }) => words));
    expect(parsed.serializeOptions(["check", "config"])).toEqual(items.flatMap(({ option }) => option ?? []));
    expect(parsed.positionals).toEqual(items.flatMap(({ positional }) => positional ?? []));
    const invalid = items.toSpliced(position % (items.length + 1), 0, { words: ["--unknown"] });
    expect(() => parseArguments(invalid.flatMap(({ words }) => words))).toThrow(
      "Unknown option '--unknown' in the arguments of tool.",
    );
  });
  fc.assert(property, { seed });
});

test("matchesGlob agrees with fast-glob on the real file system", async () => {
  const files = [
    "a.ts",
    ".b.md",
    "src/a.ts",
    "src/b.md",
    "src/gen/a.ts",
    "src/[id]/a.ts",
    "lib/.hidden/a.md",
  ];
  const scratch = await createScratchProject(Object.fromEntries(files.map((file) => [file, ""])), {
    toolchain: null,
    git: false,
  });
  const directory = fc.constantFrom(
    "",
    "./",
    "**/",
    "src/",
    "src/**/",
    "{src,lib}/**/",
    "*/",
    "../",
    "src/gen/",
  );
  const name = fc.constantFrom("*", "**", "*.ts", "*.{ts,md}", "a.ts", "gen", "!(a).*");
  const glob = fc.tuple(directory, name).map((parts) => parts.join(""));
  const property = fc.property(
    fc.constantFrom(".", "src"),
    glob,
    fc.array(glob, { maxLength: 2 }),
    (cwd, pattern, ignore) => {
      const found = fastGlob
        .sync(pattern, { cwd: scratch.path(cwd), dot: true, ignore })
        .map((path) => scratch.path(`${cwd}/${path}`));
      for (const file of files.map((path) => scratch.path(path)))
        expect(matchesGlob(scratch.path(cwd), pattern, file, ignore), file).toBe(found.includes(file));
    },
  );
  fc.assert(property, { seed });
});
