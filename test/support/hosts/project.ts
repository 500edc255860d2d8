// The project that all host tests share: a fast formatter and check, a secret, and a rule for each event.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createScratchProject } from "../project.ts";

export const SECRET = "marker-7c41e9b2";

// A .md file is formatted if it is upper case, and a .txt file passes if its content is "good".
const PLUGIN = `import { readFileSync } from "node:fs";
export default ({ formatter }) => ({ name: "words", checks: [
  formatter({ id: "words/upper", files: ["**/*.md"], command: ["tr", "a-z", "A-Z"] }),
  { id: "words/good", kind: "test", files: ["**/*.txt"], start: () => ({
    select: (changes) => changes.filter(({ owned }) => owned).map(({ file }) => ({ file, targets: [{ name: file, why: "changed" }] })),
    async *run(targets) {
      for (const target of targets) {
        const word = readFileSync(target, "utf8").trim();
        const findings = word === "good" ? [] : [{ severity: "error", file: target, message: "it says " + word }];
        yield { target, checked: 1, findings };
      }
    },
  }) },
] });
`;

const createLoggingRule = (on, text, matcher?) => ({ on, matcher, run: `echo ${text} >> "$HOME/log"` });

/** The SessionStart rule logs the values of `apiKeyVariable` and PROJECT_TOKEN. */
export async function createHostProject(apiKeyVariable, extraRules = []) {
  const rules = [
    createLoggingRule("SessionStart", `start "\${${apiKeyVariable}:-no-key}" "$PROJECT_TOKEN"`),
    createLoggingRule("UserPromptSubmit", "prompt"),
    createLoggingRule("PreToolUse", "before-edit", "Edit|Write"),
    createLoggingRule("PostToolUse", "edit", "Edit|Write"),
    createLoggingRule("PostToolUse", "bash", "Bash"),
    createLoggingRule("PostToolUseFailure", "failure"),
    createLoggingRule("Stop", "stop"),
    createLoggingRule("SessionEnd", "end"),
    ...extraRules,
  ];
  const scratch = await createScratchProject(
    {
      "afteredit.json": JSON.stringify({
        plugins: ["./words.mjs"],
        budget: 100,
        baseline: 100,
        guard: { deny: ["*.key"] },
        rules,
      }),
      "words.mjs": PLUGIN,
      ".gitignore": "node_modules\n.env\n",
      ".env": `TOKEN=${SECRET}\n`,
      "api.key": SECRET,
      "notes.md": "ONE\nEND\n",
      "sub/state.txt": "good\n",
    },
    { toolchain: null },
  );
  scratch.env.PROJECT_TOKEN = "kept";
  const file = join(scratch.env.HOME, "log");
  const readRuleLog = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
  return { scratch, readRuleLog };
}
