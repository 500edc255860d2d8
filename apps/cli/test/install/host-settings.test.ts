import { HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import { expect, test } from "vitest";

test("Claude Code's hook for a Windows path with spaces needs no shell and is located again", () => {
  const command = "C:\\Program Files\\nodejs\\node.exe";
  const script = "C:\\Work Area\\tools\\afteredit\\dist\\afteredit.cjs";
  const installer = HOOK_INSTALLERS["claude-code"];
  const { lists } = installer.createEntries({ portable: false, command, args: [script] });
  const { entry } = lists.find(({ path }) => path[1] === "Stop");
  expect(entry.hooks).toMatchObject([{ command, args: [script, "hook"] }]);
  expect(installer.locateEntries({ hooks: { Stop: [entry] } })).toEqual([["hooks", "Stop", 0]]);
});
