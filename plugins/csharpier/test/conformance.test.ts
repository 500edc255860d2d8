import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { installTool, createToolManifest } from "./tool.ts";

defineConformanceTests("csharpier", {
  plugin: getPluginPath("csharpier"),
  install: installTool,
  entry: "App/Cart.cs",
  files: {
    ...createToolManifest("1.3.0"),
    ".csharpierignore": "Ignored.cs\nAligned.cs\n",
    "App/App.csproj": "<Project />\n",
    "App/Cart.cs": "class Cart { }\n",
    "App/Aligned.cs": "class   Aligned { }\n",
    "App/Narrow/Block.cs": "class Block\n{\n    int size;\n}\n",
  },
  edits: [
    {
      name: "spacing",
      files: { "App/Price.cs": "class  Price{}\n" },
      breaks: { file: "App/Price.cs", line: 1 },
    },
    {
      name: "syntax error",
      files: { "App/New.cs": "class New\n{\n    int a = ;\n}\n" },
      breaks: { file: "App/New.cs", line: 3 },
    },
    {
      name: "a new .editorconfig",
      files: { "App/Narrow/.editorconfig": "[*]\nindent_size = 2\n" },
      alsoCheck: ["App/Narrow/Block.cs"],
      breaks: { file: "App/Narrow/Block.cs", line: 3 },
    },
    {
      name: "no longer ignored",
      files: { ".csharpierignore": "Ignored.cs\n" },
      alsoCheck: ["App/Aligned.cs"],
      breaks: { file: "App/Aligned.cs", line: 1 },
    },
  ],
  unchecked: { "App/Ignored.cs": "class   Ignored { }\n" },
  crash: { ".csharpierrc": '{ "indentSize' },
});
