import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { isRunning, waitUntil } from "../../../test/support/processes.ts";
import { createConfig, RATES, createRestoredProject, SHIPPING_SAMPLE, TESTS } from "./support.ts";

test("case 22: a class selects tests with an unrelated name, and a project without an adapter is unverified", async () => {
  const invoice = "src/Shipping/Invoice.cs";
  const scratch = await createRestoredProject({
    ...SHIPPING_SAMPLE,
    "afteredit.json": createConfig({
      map: [{ files: ["src/Shipping/Label.cs"], check: "dotnet-xunit", targets: ["Shipping.Tests.Typo"] }],
    }),
    [invoice]: "namespace Shipping;\npublic class Invoice { public int Total => 3; }\n",
    "tests/Shipping.Tests/Billing.cs":
      "namespace Shipping.Tests;\npublic class BillingFacts\n{\n  [Fact] public void Sums() => Assert.Equal(3, new Invoice().Total);\n}\n",
  });
  const agent = await new Agent(scratch).start();
  const failure = await agent.edit(invoice, "=> 3", "=> 4");
  expect(failure).toMatch(/^afteredit: failed/);
  expect(failure).toContain("tests/Shipping.Tests/Billing.cs:4 Shipping.Tests.BillingFacts.Sums");
  expect(await agent.edit(invoice, "=> 4", "=> 1 + 2")).toMatch(/^afteredit: passed/);
  expect(await agent.edit("src/Shipping/Label.cs", "Trim()", "Trim(' ')")).toMatch(
    /^afteredit: unverified[^]*Shipping\.Tests\.Typo/,
  );

  const noAdapter = SHIPPING_SAMPLE[TESTS].replace(/.*xunit\.runner.*\n/, "");
  expect(await agent.write(TESTS, noAdapter)).toMatch(/^afteredit: unverified[^]*no test adapter/);
  expect(await agent.edit(invoice, "1 + 2", "5")).toMatch(/^afteredit: unverified/);
});

test("case 23: a server that holds stdout open does not delay the run, and only afteredit's servers are stopped", async () => {
  const scratch = await createRestoredProject(SHIPPING_SAMPLE);
  const { stdout: sdks } = await scratch.run(["dotnet", "--list-sdks"]);
  const [, version, sdkDirectory] = /(\S+) \[(.*)\]$/.exec(sdks);
  const server = join(sdkDirectory, version, "Roslyn/bincore/VBCSCompiler.dll");
  const pipe = `theirs-${basename(scratch.base)}`;
  const options = { env: scratch.env, cwd: scratch.root, stdio: "ignore" };
  const userServer = spawn("dotnet", ["exec", server, `-pipename:${pipe}`], options);
  onTestFinished(() => {
    userServer.kill();
    rmSync(join("/tmp", pipe), { force: true });
  });

  const { stdout: dotnet } = await scratch.run(["sh", "-c", "command -v dotnet"]);
  const pids = join(scratch.base, "lingering");
  scratch.shadow("dotnet", `sleep 900 &\necho $! >> '${pids}'\nexec '${dotnet}' "$@"`);
  const agent = await new Agent(scratch).start();
  expect(await agent.edit(RATES, "15m", "16m")).toMatch(/^afteredit: failed/);

  const aftereditPids = [
    ...readFileSync(pids, "utf8").trim().split("\n").map(Number),
    ...findCompilerServers(scratch),
  ];
  expect([...aftereditPids, userServer.pid].every(isRunning)).toBe(true);
  await scratch.afteredit(["stop"]);
  await waitUntil(() => !aftereditPids.some(isRunning));
  expect(isRunning(userServer.pid)).toBe(true);
});

/** Returns the pids of the compiler servers that afteredit started for `scratch`, or none without /proc. */
function findCompilerServers(scratch) {
  const procFileIncludes = (pid, file, text) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`).includes(text);
    } catch {
      return false;
    }
  };
  if (!existsSync("/proc/self")) return [];
  const pids = readdirSync("/proc").filter(
    (pid) =>
      procFileIncludes(pid, "cmdline", "-pipename:afteredit-") &&
      procFileIncludes(pid, "environ", scratch.base),
  );
  expect(pids).not.toEqual([]);
  return pids.map(Number);
}
