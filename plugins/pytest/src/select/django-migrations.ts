import { basename, dirname, join } from "node:path";
import { isInside, readText } from "@afteredit/plugin";
import type { ImportGraph } from "./import-graph.ts";

// pytest-django's marker or fixtures, or one of Django's test classes that has a database.
const DATABASE_USE =
  /\bmark\.django_db\b|[(,]\s*(transactional_)?db\s*[,):]|^from django\.test import .*\b(Transaction)?TestCase\b/m;
const SETTINGS_FILE = /(settings[^\\/]*|settings[\\/][^\\/]+|conftest)\.py$/;
const MIGRATION_OVERRIDE = /\bMIGRATION_MODULES\b|["']MIGRATE["']|def django_db_(use_migrations|setup)\b/;

/**
 * If `file` is a migration that Django applies to the test database, returns the tests that use that database and
 * import the models of the migration's app.
 */
export function findMigrationTests(
  file: string,
  tests: Set<string>,
  projectFiles: string[],
  graph: ImportGraph,
): string[] {
  const directory = dirname(file);
  if (basename(directory) !== "migrations" || /^[_~]/.test(basename(file))) return [];
  if (!projectFiles.includes(join(directory, "__init__.py"))) return [];
  if (projectFiles.some((path) => SETTINGS_FILE.test(path) && MIGRATION_OVERRIDE.test(readText(path))))
    return [];
  const models = join(dirname(directory), "models");
  const modelFiles = projectFiles.filter((path) => path === `${models}.py` || isInside(models, path));
  return [...graph.findDependents(modelFiles)].filter(
    (path) => tests.has(path) && DATABASE_USE.test(readText(path)),
  );
}
