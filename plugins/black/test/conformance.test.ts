import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";

const config = `[tool.black]
exclude = "/old files/"
extend-exclude = '''
/(
    generated  # by protoc
)/
'''
`;

defineConformanceTests("black", {
  plugin: getPluginPath("black"),
  entry: "cart.py",
  files: { "pyproject.toml": config, "cart.py": "TOTAL = 1\n", "wide.py": "SIZES = [1000, 2000, 3000]\n" },
  edits: [
    { name: "quotes", files: { "name.py": "A = 1\nB = 'b'\n" }, breaks: { file: "name.py", line: 2 } },
    { name: "syntax", files: { "new.py": "A = 1\ndef f(:\n" }, breaks: { file: "new.py", line: 2 } },
    {
      name: "the config",
      files: { "pyproject.toml": `${config}line-length = 20\n` },
      alsoCheck: ["wide.py"],
      breaks: { file: "wide.py", line: 1 },
    },
  ],
  unchecked: { "generated/table.py": "A  = 1\n", "old files/table.py": "A  = 1\n" },
  crash: "black",
});
