import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../../test/support/seed.ts";
import { isReadOnlyCommand, markReadOnlyCommands } from "../../../src/hooks/middleware/read-only-command.ts";

const READ_ONLY = [
  "ls",
  "ls -la src/*.ts ~/x",
  "cat 'a > b' \"$HOME/x\" ${TMPDIR}/y",
  "cd src && grep -rn 'rm -rf' . 2>/dev/null | sort -u | uniq -c | head -5",
  "git status --short; git -C sub --no-pager diff HEAD~1 -- a.ts 2>&1",
  "git log --oneline -5",
  "git branch -a",
  "git stash list",
  "find . -name '*.ts' -type f",
  "rg --pretty TODO",
  "sed -n '10,20p' a.ts",
  "wc -l < a.ts",
  'echo "$(git rev-parse HEAD)"',
  "sleep 5",
  "grep x a.ts || true",
];

const MUTATING = [
  "npm test",
  "./ls",
  "$PAGER x",
  "echo x > a.ts",
  "ls >> log",
  "ls >&out",
  "ls <> a.ts",
  "ls > $OUT",
  "cat a | tee b",
  "echo `rm x`",
  'cat "${A:-$(rm x)}"',
  "cat <(rm x)",
  "cat <<EOF\n$(rm x)\nEOF\n",
  "PATH=. ls",
  "ls() { rm x; }",
  "find . -delete",
  "find . -exec rm {} +",
  "find . $ACTION",
  "find . -{delete,print}",
  "sort -uo a a",
  "sort --out=a a",
  "uniq a b",
  "sed -i s/a/b/ a.ts",
  "sed -n '1w out' a.ts",
  "sed -n 1p -i a.ts",
  "rg --pre ./script x",
  "git checkout .",
  "git stash",
  "git branch new",
  "git diff --output=a.patch",
  "git grep -Ovim x",
  "git -c core.pager=./script log",
  "xargs rm",
  "ls || true > a.ts",
];

test.for(READ_ONLY)("read-only: %j", (command) => expect(isReadOnlyCommand(command)).toBe(true));

test.for([...MUTATING, "ls 'unterminated", "tail -f log &"])("not read-only: %j", (command) =>
  expect(isReadOnlyCommand(command)).toBe(false),
);

test("a compound command is read-only exactly if all of its parts are", () => {
  const forms = [
    (a, b) => `${a}\n${b}`,
    (a, b) => `( ${a}\n) && { ${b}\n}`,
    (a, b) => `{ ${a}\n} | ( ${b}\n)`,
    (a, b) => `if ${a}\nthen ${b}\nfi`,
    (a, b) => `echo "$( ${a}\n)" $( ${b}\n)`,
  ];
  const simple = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...READ_ONLY).map((command) => ({ command, isReadOnly: true })) },
    { weight: 1, arbitrary: fc.constantFrom(...MUTATING).map((command) => ({ command, isReadOnly: false })) },
  );
  const combine = (part) =>
    fc.tuple(fc.constantFrom(...forms), part, part).map(([form, left, right]) => ({
      command: form(left.command, right.command),
      isReadOnly: left.isReadOnly && right.isReadOnly,
    }));
  const property = fc.property(
    combine(combine(simple)),
    ({ command, isReadOnly }) => isReadOnlyCommand(command) === isReadOnly,
  );
  fc.assert(property, { seed, numRuns: 500 });
});

test("an event has mayWriteAnywhere if any of its calls has it", () => {
  const mayWrite = (...calls) => markReadOnlyCommands({ mayWriteAnywhere: true, calls }).mayWriteAnywhere;
  const ls = { name: "Bash", command: "ls", mayWriteAnywhere: true };
  expect(mayWrite(ls, { name: "Edit", mayWriteAnywhere: false })).toBe(false);
  expect(mayWrite({ ...ls, name: "run_shell_command", aliases: ["Bash"] })).toBe(false);
  expect(mayWrite(ls, { ...ls, command: "make" })).toBe(true);
  expect(mayWrite(ls, { name: "mcp__fs__move", mayWriteAnywhere: true })).toBe(true);
  expect(mayWrite({ ...ls, name: "PowerShell" })).toBe(true);
  expect(mayWrite({ ...ls, name: "mcp__remote__exec" })).toBe(true);
  expect(mayWrite()).toBe(true);
});
