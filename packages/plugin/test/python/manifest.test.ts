import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { declaresDependency } from "../../src/python/manifest.ts";

function declaresBlack(file, text) {
  const root = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  try {
    writeFileSync(join(root, file), text);
    return declaresDependency(root, "black");
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("matches the complete package name in every kind of dependency list", () => {
  const name = fc.constantFrom("black", "Black", "blacken-docs", "black-box", "flake8-black");
  const version = fc.constantFrom("", "==24.1", " >= 23", "[d]~=24.0", "; python_version > 3");
  const list = fc.constantFrom(
    (name, version) => ["requirements-dev.txt", `click\r\n${name}${version}\r\n`],
    (name, version) => ["requirements.txt", `${name}${version}\n    # via -r requirements.in\n`],
    (name, version) => ["pyproject.toml", `[dependency-groups]\ndev = ["${name}${version}"]\n`],
    (name, version) => ["pyproject.toml", `[project.optional-dependencies]\ndev = ["${name}${version}"]\n`],
    (name) => ["pyproject.toml", `[tool.poetry.group.dev.dependencies]\n${name} = "^24"\n`],
    (name, version) => ["environment.yml", `dependencies:\n  - ${name}${version}\n`],
    (name, version) => ["tox.ini", `[testenv]\ndeps = ${name}${version}\n`],
    (name, version) => ["setup.py", `setup(extras_require={"dev": ["${name}${version}"]})\n`],
  );
  const property = fc.property(name, version, list, (name, version, list) => {
    const [file, text] = list(name, version);
    expect(declaresBlack(file, text)).toBe(name.toLowerCase() === "black");
  });
  fc.assert(property, { seed });
});

test("reads a UTF-16 requirements file, as PowerShell writes it", () => {
  const bytes = Buffer.from("\uFEFFclick==8.1\r\nblack==24.1\r\n", "utf16le");
  expect(declaresBlack("requirements.txt", bytes)).toBe(true);
  expect(declaresBlack("requirements.txt", bytes.swap16())).toBe(true);
});

test.each([
  ["pyproject.toml", '[tool.isort]\nprofile = "black"\n'],
  ["setup.cfg", "[isort]\nprofile = black\n"],
  ["requirements.txt", "# black\n"],
  ["requirements.txt", "black==24.1\n    # via datamodel-code-generator\n"],
])("a mention in %s is not a dependency declaration: %j", (file, text) => {
  expect(declaresBlack(file, text)).toBe(false);
});
