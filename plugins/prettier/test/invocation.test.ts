import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import {
  compareFormatter,
  createStep,
  createValidator,
  formatFiles,
} from "../../../test/support/step-runner.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const SCRIPT = 'const  item = { name: "first", values: [1000, 2000, 3000] }\nif (item) {\nrun(item)\n}\n';
const SOURCES = {
  "index.ts": SCRIPT,
  "README.md": "*  item\n",
  "src/a.ts": SCRIPT,
  "src/pragma.ts": `/** @format */\n${SCRIPT}`,
  "src/[id]/page.js": SCRIPT,
  "src/generated/b.ts": SCRIPT,
  "src/vendor/c.js": SCRIPT,
  "src/legacy/d.js": SCRIPT,
  "docs/guide.md": "*  item\n",
};
const CONFIGS = {
  ".prettierrc": '{ "tabWidth": 3 }',
  ".prettierignore": "src/vendor\n",
  ".editorconfig": "[*]\nmax_line_length = 40\n",
  "src/.prettierignore": "legacy\n",
  "config/style.json": '{ "useTabs": true }',
  "config/ignore": "*.md\n",
};
const PATHS = Object.keys(SOURCES);

const COMMANDS = [
  ["--write src", {}],
  ["-w **/*.{ts,md} !**/generated/** !docs --single-quote --semi false --tab-width=5", {}],
  ["--write . !src/a.ts --config config/style.json --ignore-path config/ignore --no-editorconfig", {}],
  ["--write . ../README.md --config-precedence file-override --tab-width 6 --no-semi", { directory: "src" }],
  ["--write src --no-config --require-pragma --log-level warn", {}],
];

test.each(COMMANDS)("rewrites the same files to the same bytes as prettier %s", async (args, options) => {
  for (const toolchain of isThorough && !args.includes("log-level") ? ["current", "previous"] : ["current"]) {
    const scratch = await createScratchProject({ ...SOURCES, ...CONFIGS }, { toolchain, git: false });
    const step = createStep(scratch, `prettier ${args}`, options);
    const cli = scratch.path(
      `node_modules/prettier/${toolchain === "current" ? "bin/prettier.cjs" : "bin-prettier.js"}`,
    );
    expect(
      await compareFormatter(scratch, "prettier", [step], PATHS, ["node", cli, ...step.args]),
    ).not.toEqual([]);
  }
});

test("a hook's step formats the files of its filter, and a file outside it need not parse", async () => {
  const scratch = await createScratchProject(
    { ...SOURCES, ...CONFIGS, "broken.ts": "const = ;" },
    { git: false },
  );
  const fileFilter = { include: ["^src/"], exclude: ["generated"] };
  const step = createStep(scratch, "prettier --write --no-semi", { fileFilter });
  const command = [
    "node",
    "node_modules/prettier/bin/prettier.cjs",
    ...step.args,
    "src/a.ts",
    "src/vendor/c.js",
  ];
  const files = ["index.ts", "broken.ts", "src/a.ts", "src/generated/b.ts", "src/vendor/c.js"];
  expect(await compareFormatter(scratch, "prettier", [step], files, command)).toEqual(["src/a.ts"]);
});

test("validation names an argument that cannot be reproduced", async () => {
  const validate = await createValidator({ root: "/project" }, "prettier");
  expect(validate("prettier --check . --cache --plugin-search-dir=.")).not.toThrow();
  expect(validate("prettier --write . --range-start 5")).toThrow("--range-start");
  expect(validate("prettier --write . --tab-width wide")).toThrow(
    '--tab-width must be an integer, received "wide"',
  );
  expect(validate("prettier --write")).toThrow("no path argument");
});

const DAMAGED_TEMPLATES = {
  "deploy/config.yaml": "name:   {{ name }}\n",
  "deploy/service.yaml": "{{- if .Values.enabled }}\nkind:   Service\n{{- end }}\n",
  "templates/script.html":
    "<div><script>const a = {{ value }}; {{ other }}</script>\n<p a={{ b }}></p></div>\n",
  "templates/style.css": "a { color: {{ color }}; }\n",
  "templates/settings.json": '{ "port": {{ port }} }\n',
  "templates/app.js": "const port = {{ port }};\n",
};

test("a template is skipped, also where the project's command would damage it", async () => {
  const layoutTemplates = {
    "chart/templates/map.yaml": "data:\n    a:   '{{ .Values.a }}'\n",
    "templates/page.html": '{% extends "base.html" %}\n{% block body %}\n<p>a</p>\n{% endblock %}\n',
    "templates/list.html": "{{ range .Items }}\n<p>a</p>\n{{ end }}\n",
  };
  const templates = { ...DAMAGED_TEMPLATES, ...layoutTemplates };
  const scratch = await createScratchProject(
    { ...templates, "chart/Chart.yaml": "name: a\n" },
    { git: false },
  );
  const cases = [
    [[], templates],
    [[createStep(scratch, "prettier --write .")], DAMAGED_TEMPLATES],
  ];
  for (const [steps, files] of cases) {
    const results = await formatFiles(scratch, "prettier", steps, Object.keys(files));
    for (const [file, result] of Object.entries(results))
      expect(result, file).toEqual({ skipped: expect.stringContaining("template") });
  }
});

test("double braces that belong to the file's own language do not prevent formatting or hide an error", async () => {
  const sources = {
    "ci.yml": "run:   ${{ github.sha }}\n",
    "playbook.yml": 'name:   "{{ user }}"\n',
    "view.jsx": "const a = <p style={{color:red}}/>\n",
    "view.vue": "<template><p>{{a+b}}</p></template>\n",
    "page.html": "<p   >{{name}}</p>\n",
    "guide.md": "*  Use `{{ name }}` or {% raw %}.\n",
  };
  const broken = {
    "broken.js": "const a = `\n{{ name }}`;\nconst = ;\n",
    "broken.yml": 'a: "{{ b }}"\n c: [\n',
  };
  const scratch = await createScratchProject({ ...sources, ...broken }, { git: false });
  const results = await formatFiles(scratch, "prettier", [], Object.keys({ ...sources, ...broken }));
  for (const [file, source] of Object.entries(sources))
    expect(results[file].text ?? source, file).not.toBe(source);
  for (const file of Object.keys(broken))
    expect(results[file].findings, file).toMatchObject([{ syntax: true }]);
});

test.each([
  [{ "biome.json": "{}" }, ["a.md", "nested/a.ts"]],
  [
    { "biome.jsonc": '// Lint only.\n{ "formatter": { "enabled": false } }' },
    ["a.ts", "a.md", "nested/a.ts"],
  ],
  [{ "dprint.json": '{ "plugins": ["markdown-0.17.8.wasm"] }' }, ["a.ts", "nested/a.ts"]],
])("without a command and with %j, formats only %j", async (config, expected) => {
  const sources = { "a.ts": SCRIPT, "a.md": "*  item\n", "nested/a.ts": SCRIPT };
  const scratch = await createScratchProject(
    { ...sources, ...config, "nested/.prettierrc": "{}" },
    { git: false },
  );
  const results = await formatFiles(scratch, "prettier", [], Object.keys(sources));
  expect(Object.keys(sources).filter((file) => "text" in results[file])).toEqual(expected);
});
