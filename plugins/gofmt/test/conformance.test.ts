import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";

defineConformanceTests("gofmt", {
  plugin: getPluginPath("gofmt"),
  entry: "cart.go",
  files: { "go.mod": "module shop\n", "cart.go": "package shop\n", "price.go": "package shop\n" },
  edits: [
    {
      name: "spacing",
      files: { "price.go": "package shop\n\nconst  price = 1\n" },
      breaks: { file: "price.go", line: 3 },
    },
    {
      name: "syntax error",
      files: { "new.go": "package shop\n\nconst = 1\n" },
      breaks: { file: "new.go", line: 3 },
    },
    { name: "BOM and CRLF", files: { "windows.go": "\uFEFFpackage shop\r\n\r\nconst a = 1\r\n" } },
  ],
  unchecked: { "testdata/broken.go": "not Go\n" },
  crash: "gofmt",
});
