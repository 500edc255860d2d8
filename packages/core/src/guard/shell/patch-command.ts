import { readFilesText } from "./file-commands.ts";
import { parseOptions } from "./options.ts";
import { createHandlerEntries, type Shell } from "./shell.ts";

export const patchCommands = createHandlerEntries({
  "patch apply_patch": (call) => {
    const { operands, getValues, hasOption } = parseOptions(call.args, "i p d input");
    const patches = [...getValues("i input"), ...operands.slice(1)];
    if (hasOption("dry-run")) return;
    call.shell.recordAccesses(
      "write",
      operands.slice(0, 1).filter((word) => !word.includes("\n")),
    );
    applyPatch(
      `${readFilesText(patches, call.shell)}\n${call.input?.() ?? operands.join("\n")}`,
      call.shell.fork(getValues("d")[0]),
    );
  },
});

export function applyPatch(patch: string, shell: Shell): void {
  const header =
    /^(?:(?:---|\+\+\+) (?:[ab]\/)?|rename (?:from|to) |\*\*\* (?:\w+ File|Move to): )([^\t\r\n]+)/gm;
  shell.recordAccesses(
    "write",
    [...patch.matchAll(header)].map(([, file]) => file),
  );
}
