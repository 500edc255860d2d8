import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createProject, readLog, startRunner } from "./support.ts";

const createMigration = (dependencies, operations, header = "") => `from django.db import migrations, models
${header}
class Migration(migrations.Migration):
    dependencies = [${dependencies}]
    operations = [${operations}]
`;
const createAddFieldMigration = (name) =>
  createMigration(
    '("shop", "0001_initial")',
    `migrations.AddField("item", "${name}", models.IntegerField(default=0))`,
  );
const createModels = (...fields) =>
  `from django.db import models\n\nclass Item(models.Model):\n    ${["pass", ...fields.map((name) => `${name} = models.IntegerField(default=0)`)].join("\n    ")}\n`;
const createTest = (assertion) =>
  `from shop.models import Item\n\ndef test_item(db):\n    assert ${assertion}\n`;

const SHOP = {
  ".gitignore": "*.sqlite3\n__pycache__\n.pytest_cache\n",
  "pytest.ini": "[pytest]\nDJANGO_SETTINGS_MODULE = settings\npythonpath = .\naddopts = --reuse-db\n",
  "settings.py": `INSTALLED_APPS = ["shop"]
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "dev.sqlite3", "TEST": {"NAME": "test.sqlite3"}}}
`,
  "shop/__init__.py": "",
  "shop/models.py": createModels(),
  "shop/migrations/__init__.py": "",
  "shop/migrations/0001_initial.py": createMigration(
    "",
    'migrations.CreateModel("Item", [("id", models.AutoField(primary_key=True))])',
  ),
  "test_shop.py": createTest("Item.objects.create().pk"),
};

test("a drafted and revised migration gets correct verdicts and never reaches the user's kept database", async () => {
  const scratch = await createProject(SHOP);
  expect((await scratch.run(["pytest"])).exitCode).toBe(0);
  const keptDatabase = readFileSync(scratch.path("test.sqlite3"));
  const agent = await new Agent(scratch).start();
  const migration = "shop/migrations/0002_price.py";

  await agent.write(migration, createAddFieldMigration("cost"));
  expect(await agent.write("shop/models.py", createModels("price"))).toMatch(/^afteredit: failed[^]*price/);
  expect(await agent.write(migration, createAddFieldMigration("price"))).toMatch(/^afteredit: passed/);

  expect(readFileSync(scratch.path("test.sqlite3")).equals(keptDatabase)).toBe(true);
  expect((await scratch.run(["pytest"])).exitCode).toBe(0);
});

test("the private database is reused until a file that a migration imports or reads changes", async () => {
  const header = `from shop.seed import OFFSET

def insert_rows(apps, editor):
    open("../log", "a").write("migrated\\n")
    apps.get_model("shop", "Item").objects.create(pk=int(open("first-id.txt").read()) + OFFSET)
`;
  const scratch = await createProject({
    ...SHOP,
    "first-id.txt": "1",
    "shop/seed.py": "OFFSET = 0\n",
    "shop/migrations/0002_rows.py": createMigration(
      '("shop", "0001_initial")',
      "migrations.RunPython(insert_rows)",
      header,
    ),
  });
  const { runFiles } = await startRunner(scratch);
  for (const [files, expectedId, expectedMigrationCount] of [
    [{}, 1, 1],
    [{}, 1, 1],
    [{ "first-id.txt": "2" }, 2, 2],
    [{ "shop/seed.py": "OFFSET = 10\n" }, 12, 3],
  ]) {
    scratch.write({ ...files, "test_shop.py": createTest(`Item.objects.get().pk == ${expectedId}`) });
    expect(await runFiles(["test_shop.py"])).toMatchObject([{ checked: 1, findings: [] }]);
    expect(readLog(scratch)).toHaveLength(expectedMigrationCount);
  }
});

test("with --no-migrations, a changed model recreates the private database", async () => {
  const scratch = await createProject({ ...SHOP, "pytest.ini": `${SHOP["pytest.ini"]}  --no-migrations\n` });
  const { runFiles } = await startRunner(scratch);
  for (const models of [createModels(), createModels("price")]) {
    scratch.write({ "shop/models.py": models });
    expect(await runFiles(["test_shop.py"])).toMatchObject([{ checked: 1, findings: [] }]);
  }
  expect(await scratch.git("status", "--porcelain", "--ignored")).toBe(" M shop/models.py");
});
