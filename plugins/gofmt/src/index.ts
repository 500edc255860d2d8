import { definePlugin, formatter } from "@afteredit/plugin";
import { getFormatFlags, invocation, resolveArguments } from "./invocation.ts";
import { getGofmtVersion, INSTALL_COMMAND } from "./version.ts";

export default definePlugin({
  name: "gofmt",
  stack: "go",
  standard: true,
  checks: [
    formatter({
      id: "gofmt",
      files: ["**/*.go", "!**/{vendor,testdata}/**"],
      roots: ["go.mod"],
      command: ["gofmt"],
      install: INSTALL_COMMAND,
      version: getGofmtVersion,
      invocation,
      resolveArguments,
      reproduce: (files, { steps }) => [
        "gofmt",
        "-d",
        ...(getFormatFlags(steps, files[0] ?? "") ?? []),
        ...files,
      ],
    }),
  ],
});
