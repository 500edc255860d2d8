// Tests that never end, call exit, or print 500 MB, under the real test runners.
import { expect } from "vitest";
import { linkToolchain } from "../support/repo.ts";
import { defineFaultTest } from "./support/fault-test.ts";

const PRINT_500_MB = 'for (let i = 0; i < 500; i++) PRINT("x".repeat(1023).concat("\\n").repeat(1024));';
const JAVASCRIPT = {
  infiniteLoop:
    'process.getBuiltinModule("child_process").spawn("sleep", ["900"], { detached: true }); for (;;);',
  exitCall: "process.exit(0);",
  largeOutputs: [
    PRINT_500_MB.replace("PRINT", "console.log"),
    PRINT_500_MB.replace("PRINT", "process.stderr.write"),
  ],
  file: "rate.js",
};
const TOOLS = {
  jest: {
    ...JAVASCRIPT,
    files: {
      "package.json": '{ "scripts": { "test": "jest" } }',
      "rate.test.js": 'test("rate", () => expect("got " + require("./rate").rate()).toBe("got 1"));',
    },
    formatModule: (body, value) => `exports.rate = () => { ${body}\n return ${value}; };\n`,
  },
  vitest: {
    ...JAVASCRIPT,
    files: {
      "package.json": '{ "type": "module", "scripts": { "test": "vitest" } }',
      "rate.test.js": `import { expect, test } from "vitest"; import { rate } from "./rate.js";
test("rate", () => expect("got " + rate()).toBe("got 1"), 200000);`,
    },
    formatModule: (body, value) => `export const rate = () => { ${body}\n return ${value}; };\n`,
  },
  pytest: {
    infiniteLoop: 'subprocess.Popen(["sleep", "900"], start_new_session=True)\n    while True: pass',
    exitCall: "os._exit(0)",
    largeOutputs: [
      'for _ in range(500): print(("x" * 1023 + "\\n") * 1024)',
      'for _ in range(500): os.write(2, b"x" * 2**20)',
    ],
    file: "rate.py",
    files: {
      "pytest.ini": "[pytest]\n",
      "test_rate.py": 'from rate import rate\n\ndef test_rate():\n    assert f"got {rate()}" == "got 1"\n',
    },
    formatModule: (body, value) => `import os, subprocess\n\ndef rate():\n    ${body}\n    return ${value}\n`,
  },
};

for (const [name, { file, files, formatModule, infiniteLoop, exitCall, largeOutputs }] of Object.entries(
  TOOLS,
)) {
  const startFixture = async (fixture) => {
    linkToolchain(fixture.scratch.root, "current");
    fixture.editTarget = {
      file,
      text: (isPassing, serial) =>
        formatModule(
          `_ = ${serial}`.replace("_", name === "pytest" ? "_" : "let _"),
          isPassing ? 1 : serial + 1,
        ),
      expectedOutput: (serial) => `got ${serial + 1}`,
    };
    await fixture.start({ config: { plugins: [name] }, files: { ...files, [file]: formatModule("", 1) } });
    await fixture.editAndVerify(true);
  };

  defineFaultTest(`${name}: a test that never ends, and a test that calls exit`, {}, async (fixture) => {
    const { scratch, agent } = fixture;
    await startFixture(fixture);
    const config = scratch.read("afteredit.json");
    const reconfigure = (text) => (scratch.write({ "afteredit.json": text }), agent.submitPrompt());
    await reconfigure(config.replace("{", '{"timeout":6,'));
    expect(await agent.write(file, formatModule(infiniteLoop, 1))).toMatch(
      /^afteredit: unverified[^]*timed-out/,
    );
    await fixture.expectNoProcesses(({ command }) => !command.startsWith("sleep"));
    await reconfigure(config);
    await fixture.expectRecovery();
    expect(await agent.write(file, formatModule(exitCall, 1))).toMatch(/^afteredit: (failed|unverified)/);
    await fixture.expectRecovery();
  });

  defineFaultTest(`${name}: a test prints 500 MB`, { memoryLimitsMb: { total: 5120 } }, async (fixture) => {
    await startFixture(fixture);
    const verdicts = [];
    for (const [printCode, value] of [
      [largeOutputs[0], 1],
      [largeOutputs[0], 2],
      [largeOutputs[1], 2],
    ]) {
      const reply = await fixture.agent.write(file, formatModule(printCode, value));
      expect(reply).toMatch(
        value === 1 ? /^afteredit: (passed|unverified)/ : /^afteredit: (failed|unverified)/,
      );
      verdicts.push(reply.split(/\s/)[1]);
    }
    await fixture.expectRecovery();
    return verdicts.join(" ");
  });
}
