import { basename, join } from "node:path";
import { type ProjectPaths, listAncestorDirectories, readDirectoryNames, readText } from "@afteredit/plugin";
import { hasToolTable, declaresDependency, PROJECT_FILES } from "@afteredit/plugin/python";

const PYTEST_CONFIG_FILES = ["pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini"];
export const ROOT_MARKERS = [...PYTEST_CONFIG_FILES, ...PROJECT_FILES];

export function usesPytest({ root, tree }: ProjectPaths): boolean {
  if (hasConfig(root)) return true;
  // A requirements file in such a directory belongs to the enclosing project.
  if (root !== tree && /^(tests?|requirements|docs?|ci)$/.test(basename(root))) return false;
  if (declaresDependency(root, "pytest(-[a-z-]+)?")) return true;
  const directories = [".", "tests", "test"].map((name) => join(root, name));
  return directories.some(hasPytestFiles) && !listAncestorDirectories(root, tree).some(hasConfig);
}

/** True if `directory` has a conftest.py or a module-level test function, which unittest would not collect. */
function hasPytestFiles(directory: string): boolean {
  const isPlainTest = (name: string): boolean =>
    /^test_.*\.py$|_test\.py$/.test(name) && /^(async )?def test/m.test(readText(join(directory, name)));
  return readDirectoryNames(directory).some((name) => name === "conftest.py" || isPlainTest(name));
}

function hasConfig(directory: string): boolean {
  return (
    readDirectoryNames(directory).some((name) => PYTEST_CONFIG_FILES.includes(name)) ||
    hasToolTable(directory, "pytest") ||
    /^\[pytest\]/m.test(readText(join(directory, "tox.ini"))) ||
    /^\[tool:pytest\]/m.test(readText(join(directory, "setup.cfg")))
  );
}
