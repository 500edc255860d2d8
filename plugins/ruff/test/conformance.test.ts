import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";

const shared = { plugin: getPluginPath("ruff"), entry: "cart.py", crash: "ruff" };

defineConformanceTests("ruff check", {
  ...shared,
  files: {
    "pyproject.toml": '[tool.ruff]\nextend = "style/base.toml"\nfix = true\nexclude = ["generated"]\n',
    "style/base.toml": '[lint]\nselect = ["F"]\n',
    "cart.py": "TOTAL  = 1\n",
    "price.py": "PRICE = 1\n",
    "lib/show.py": "print(1)\n",
    "old.py": "a = 1; b = 2\n",
  },
  edits: [
    { name: "a name", files: { "price.py": "\nPRICE = cost\n" }, breaks: { file: "price.py", line: 2 } },
    {
      name: "a new nested config",
      files: { "lib/ruff.toml": '[lint]\nselect = ["T20"]\n' },
      breaks: { file: "lib/show.py", line: 1 },
    },
    {
      name: "the extended config",
      files: { "style/base.toml": '[lint]\nselect = ["F", "E702"]\n' },
      breaks: { file: "old.py", line: 1 },
    },
  ],
  unchecked: { "generated/table.py": "nonsense\n" },
});

defineConformanceTests("ruff format", {
  ...shared,
  files: {
    "ruff.toml": 'exclude = ["generated"]\n[lint]\nselect = ["F"]\n[format]\nquote-style = "double"\n',
    "cart.py": "TOTAL = 1\n",
  },
  edits: [
    { name: "quotes", files: { "name.py": "A = 1\nB = 'b'\n" }, breaks: { file: "name.py", line: 2 } },
    { name: "syntax", files: { "new.py": "A = 1\ndef f(:\n" }, breaks: { file: "new.py", line: 2 } },
    { name: "BOM and CRLF", files: { "windows.py": "\uFEFFA = 1\r\nB = 2\r\n" } },
  ],
  unchecked: { "generated/table.py": "A  = 1\n" },
});
