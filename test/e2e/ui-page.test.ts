// Tests the web UI in a real browser, with a real server and real TeX.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { launchBrowser, startUi } from "../support/ui.ts";

const WAIT_OPTIONS = { timeout: 120_000 };
let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

/**
 * Opens the UI. `violations` collects page errors, CSP warnings, and requests that are cross-origin or have a
 * Referer.
 */
async function openUi(scratch, hash = "") {
  const ui = await startUi(scratch);
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  const violations = [];
  onTestFinished(() => Promise.all([page.close(), ui.stop()]));
  page.setDefaultTimeout(WAIT_OPTIONS.timeout);
  page.on("pageerror", (error) => violations.push(error.message));
  page.on("console", (line) => /Content Security|Warning/.test(line.text()) && violations.push(line.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(`${ui.origin}/`) || request.headers().referer)
      violations.push(request.url());
  });
  await page.goto(ui.url + hash);
  const getButton = (name) => page.getByRole("button", { name, exact: true });
  return { ui, page, violations, getButton };
}

test("edits appear live, markup is escaped, undo asks for confirmation, and a rule saved in the panel fires", async () => {
  const { scratch, agent } = await createScriptsProject({ start: false });
  scratch.write({ "afteredit.json": `// Keep me.\n${scratch.read("afteredit.json")}` });
  const { page, violations, getButton } = await openUi(scratch);
  await page.getByText("Nothing has been recorded yet").waitFor();

  await agent.submitPrompt();
  await agent.edit("rate.js", "= 1", "= 2");
  const openFailures = page.getByRole("region", { name: "Open" });
  await openFailures.getByText("expected 1, received 2").waitFor();
  await page.locator("summary", { hasText: /failed.*rate\.js.*scripts \d/ }).press("Enter");
  await page.locator("tr.added", { hasText: "exports.value = 2;" }).waitFor();
  await page.locator("pre", { hasText: "afteredit: failed (scripts)" }).waitFor();

  // The page outlives the work tree's server, and receives updates from the next one.
  await scratch.afteredit(["stop"]);
  const name = `<img src=x onerror="document.title='run'">.txt`;
  await agent.write(name, "<script>document.title = 'run'</script>\n");
  await page.locator("summary", { hasText: name }).click();
  await page.getByText("<script>document.title = 'run'</script>").waitFor();
  await agent.send("PreToolUse", { tool_name: "Read", tool_input: { file_path: scratch.path(".env") } });
  await page.getByText("denied Read .env").waitFor();

  await getButton("Undo step 1…").click();
  await page.getByRole("dialog", { name: "Undo steps 1 to 2?" }).getByText(name).waitFor();
  expect(await page.locator("body :is(img, script)").count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(scratch.read("rate.js")).toContain("= 2");
  await getButton("Undo step 1…").click();
  await getButton("Undo").click();
  await page.getByText("undo of steps 1 to 2").waitFor();
  await openFailures.waitFor({ state: "detached" });
  expect(scratch.read("rate.js")).toContain("= 1");

  await agent.write("lone.js", "");
  await openFailures.getByText("No test that ran is known to reach lone.js").waitFor();

  await page.getByRole("link", { name: "Hooks" }).click();
  await getButton("Add a rule").click();
  await page.getByLabel("Matcher").fill("Write");
  await page.getByLabel("Command").fill("echo {{tool}}; cp {{file}} out.html");
  await page.getByLabel("Output").fill("out.html");
  await getButton("Try it now").click();
  await page
    .getByRole("status")
    .filter({ hasText: /exited with 1.*Edit/s })
    .waitFor();
  await getButton("Save").click();
  await getButton("Edit rules[0]").waitFor();
  expect(scratch.read("afteredit.json")).toMatch(/^\/\/ Keep me\./);

  const formatReport = (title) => `<h1>${title}</h1><p style="height: 5000px"></p>
    <script>document.title = [origin, location.href, document.referrer, document.baseURI].join(" ")</script>`;
  await agent.write("report.txt", formatReport("First"));
  await page.getByRole("link", { name: "Preview" }).click();
  const frame = page.frameLocator("iframe");
  const evaluateInFrame = (action) => frame.locator("h1").evaluate(action);
  await frame.getByText("First").waitFor();
  await expect.poll(() => evaluateInFrame(() => document.readyState), WAIT_OPTIONS).toBe("complete");
  expect(await evaluateInFrame(() => document.title)).toMatch(/^null (http:\/\/127\.0\.0\.1:\d+\/frame) \1$/);
  await evaluateInFrame(() => scrollTo(0, 700));
  await expect.poll(() => page.locator("[name=top]").inputValue(), WAIT_OPTIONS).toBe("700");
  await agent.write("report.txt", formatReport("Second"));
  await frame.getByText("Second").waitFor();
  await expect.poll(() => evaluateInFrame(() => scrollY), WAIT_OPTIONS).toBe(700);
  expect(violations).toEqual([]);
});

test("the PDF preview rerenders, follows the edit, keeps the scroll position, and survives a failed build", async () => {
  const pages = ["Apples are first.", "Pears come next.", "Plums are last."].join("\n\n\\newpage\n");
  const scratch = await createScratchProject(
    {
      "afteredit.json": JSON.stringify({ plugins: ["pdflatex"], budget: 100, baseline: 0 }),
      "paper.tex": `\\documentclass{article}\n\\begin{document}\n${pages}\n\n\\end{document}\n`,
    },
    { toolchain: null },
  );
  const agent = new Agent(scratch);
  const { page, violations } = await openUi(scratch, "#preview");
  const getPdfPage = (number) => page.getByRole("group", { name: `Page ${number}` });
  const scroller = page.getByRole("document", { name: "paper.pdf" });
  const countDarkSamples = (number) =>
    getPdfPage(number)
      .locator("canvas")
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value) => value < 128).length;
      });

  await agent.submitPrompt();
  await agent.edit("paper.tex", "Plums are", "Quinces are");
  const editedText = getPdfPage(3).getByText("Quinces are last.");
  await editedText.waitFor();
  await page.getByText("Page 3 of 3").waitFor();
  const [highlight, text] = [
    await getPdfPage(3).locator(".edit-highlight").boundingBox(),
    await editedText.boundingBox(),
  ];
  expect(Math.abs(highlight.y + highlight.height / 2 - (text.y + text.height / 2))).toBeLessThan(
    text.height / 2,
  );

  const top = await scroller.evaluate((box) => (box.scrollTop = 1250));
  await getPdfPage(2).getByText("Pears come next.").waitFor();
  const darkSamplesBefore = await countDarkSamples(2);
  await agent.edit("paper.tex", "Pears come next.", "Pears and a great many cherries come next.");
  await getPdfPage(2).getByText("cherries").waitFor();
  await getPdfPage(2).locator(".edit-highlight").waitFor();
  expect(await countDarkSamples(2)).toBeGreaterThan(darkSamplesBefore);
  expect(await scroller.evaluate((box) => box.scrollTop)).toBe(top);
  expect(await page.getByLabel("Follow edits").isChecked()).toBe(false);

  await agent.edit("paper.tex", "cherries", "\\damsons");
  await page.locator(".build-error", { hasText: /paper\.tex:6.*Undefined control sequence/s }).waitFor();
  expect(await getPdfPage(2).getByText("cherries").count()).toBe(1);
  expect(violations).toEqual([]);
});
