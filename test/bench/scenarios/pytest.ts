// The scenario for a third-party pytest project.
import { basename } from "node:path";
import fastGlob from "fast-glob";
import { createEditGenerator } from "../real/edits.ts";
import { pytest } from "../recall/tools/pytest.ts";

// A `def` on one line with its docstring, up to the indented statement that follows.
const FUNCTION_HEADER = /^ *def .*:\n(?: +r?("""|''')(?:(?!\1)[^])*\1\n)?(?=\s* [^\s"'#])/gm;
const PYTEST = "$(test -x .venv/bin/python && echo .venv/bin/python -m) pytest -q -x --tb=short";

export default (directory) => {
  const tests = fastGlob.sync("**/test_*.py", { cwd: directory, ignore: ["**/site-packages"] });
  const cases = tests.map((test) => `*/${basename(test).slice("test_".length)}) echo ${test};;`);
  return {
    directory,
    outputDirectories: pytest.outputDirectories,
    plugins: ["pytest"],
    target: { "tuned hook": 2, "blog hook": 2 },
    install: pytest.prepare,
    createEdit: createEditGenerator(directory, {
      sources: ["**/*.py", "!**/{test,tests,doc,docs,site-packages}/**"],
      findBodyOffsets: (text, file) =>
        tests.some((test) => basename(test) === `test_${basename(file)}`)
          ? [...text.matchAll(FUNCTION_HEADER)].map(({ index, 0: head }) => index + head.length)
          : [],
      formatStatement(marker, isBreaking, text, offset) {
        const [indent] = / *(?=\S)/.exec(text.slice(offset));
        // The two variants differ in length. Otherwise the peers would run stale bytecode.
        return `${indent}if ${isBreaking ? "" : "not "}str("${marker}"): raise RuntimeError("${marker}")\n`;
      },
    }),
    /** Runs only the test file named after the module. This is the minimum for any hook, and it misses failures. */
    checks: [
      `${PYTEST} $(edited="$file"; case "/$edited" in ${cases.map((branch) => `(${branch}`).join(" ")} esac)`,
    ],
    blogHook: `${PYTEST} >&2 || exit 2`,
  };
};
