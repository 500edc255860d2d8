import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";

async function startProject(files, options?) {
  const scratch = await createScratchProject({ "afteredit.json": '{ "budget": 100 }\n', ...files }, options);
  return { scratch, agent: await new Agent(scratch).start() };
}

const createManifest = (scripts): string => JSON.stringify({ scripts, devDependencies: { prettier: "*" } });

test("a file outside the format script's paths is untouched and has no finding", async () => {
  const { scratch, agent } = await startProject({
    "package.json": createManifest({ format: "prettier --write src --single-quote" }),
    "src/index.js": "",
  });
  const outside = {
    "chart/templates/map.yaml": "name: {{ x }}\n",
    "templates/page.html": "{% block a %}\n<p>{{ x }}</p>\n{% endblock %}\n",
    "scripts/unformatted.js": "a( 1 )",
    "scripts/broken.js": "const = ;",
  };
  expect(await agent.useTool("Bash", { command: "sh generate.sh" }, () => scratch.write(outside))).toBe("");
  for (const [file, content] of Object.entries(outside)) expect(scratch.read(file), file).toBe(content);
  await agent.write("src/a.js", 'a( "b" )');
  expect(scratch.read("src/a.js")).toBe("a('b');\n");
});

test("where Biome formats the TypeScript, prettier formats only the Markdown", async () => {
  const format = "biome format --write . && prettier --write '**/*.md'";
  const { scratch, agent } = await startProject({
    "package.json": createManifest({ format }),
    "biome.json": "{}",
  });
  const source = "if (a) {\n\tb();\n}\n";
  expect(await agent.write("src/a.ts", source)).toBe("");
  expect(scratch.read("src/a.ts")).toBe(source);
  await agent.write("docs/a.md", "*  item\n");
  expect(scratch.read("docs/a.md")).toBe("- item\n");
});

test("black follows the args and exclude of its pre-commit hook", async () => {
  const config = `repos:
  - repo: https://github.com/psf/black
    rev: 25.1.0
    hooks:
      - id: black
        args: [--skip-string-normalization, --line-length=120]
        exclude: ^migrations/
`;
  const { scratch, agent } = await startProject({ ".pre-commit-config.yaml": config }, { toolchain: null });
  const longLine = `VALUES = [${Array(12).fill("'value'").join(", ")}]\n`;
  const source = longLine.replace(" =", "  =");
  await agent.write("app.py", source);
  expect(scratch.read("app.py")).toBe(longLine);
  expect(await agent.write("migrations/first.py", source)).toBe("");
  expect(scratch.read("migrations/first.py")).toBe(source);
});

test("ruff neither formats nor lints a file outside its include", async () => {
  const { scratch, agent } = await startProject(
    { "ruff.toml": 'include = ["src/**/*.py"]\n[format]\n' },
    { toolchain: null },
  );
  expect(await agent.write("notes/a.py", "A  = missing\n")).toBe("");
  expect(scratch.read("notes/a.py")).toBe("A  = missing\n");
  await agent.write("src/a.py", "A  = 1\n");
  expect(scratch.read("src/a.py")).toBe("A = 1\n");
});
