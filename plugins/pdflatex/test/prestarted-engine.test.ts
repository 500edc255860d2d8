// Changes that occur while the prestarted pdflatex process waits.
import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fastGlob from "fast-glob";
import { expect, test } from "vitest";
import { createArticle, createLatexProject, checkFiles } from "./support.ts";

const DOCUMENT = "doc/a.tex";

/** Returns a project whose document has been built and has a prestarted engine. */
async function createWarmProject(files = {}, prepare = async () => {}) {
  const scratch = await createLatexProject({ [DOCUMENT]: createArticle("One."), ...files });
  await prepare(scratch);
  await scratch.afteredit(["start"]);
  const findCacheFiles = (glob) =>
    fastGlob.sync(`**/${glob}`, { cwd: scratch.env.AFTEREDIT_HOME, absolute: true });
  const read = (glob) => findCacheFiles(glob).map((file) => readFileSync(file, "latin1"));
  const edit = async (text) => {
    scratch.write({ [DOCUMENT]: text });
    return checkFiles(scratch, DOCUMENT);
  };
  const waitForPrestart = () =>
    expect.poll(() => read("work/pdflatex*.fls").join(), { timeout: 30_000 }).toContain(".fmt");
  expect(await checkFiles(scratch, DOCUMENT)).toEqual(["passed"]);
  await waitForPrestart();
  return {
    scratch,
    edit,
    findCacheFiles,
    waitForPrestart,
    wasPrestarted: () => read("good/a.log")[0].includes("\\read-1"),
  };
}

test("a prestarted pdflatex gives the same verdicts as a new process", async () => {
  const { edit, waitForPrestart, wasPrestarted } = await createWarmProject();
  expect(await edit(createArticle("\\nosuch"))).toEqual([
    "failed",
    expect.stringContaining("doc/a.tex:4 Undefined control sequence \\nosuch"),
  ]);
  await waitForPrestart();
  expect(await edit(createArticle("Two.").replace("\\end{document}", ""))).toEqual([
    "failed",
    expect.stringContaining("\\end{document} is missing."),
  ]);
  await waitForPrestart();
  const jobNameCheck =
    "\\def\\a{\\detokenize{a}}\\edef\\a{\\a}\\edef\\b{\\jobname}\\ifx\\a\\b Two.\\else\\nosuch\\fi";
  expect(await edit(createArticle(jobNameCheck))).toEqual(["passed"]);
  expect(wasPrestarted()).toBe(true);
});

test("a prestarted pdflatex does not build a directory that has been moved", async () => {
  const { scratch, edit } = await createWarmProject();
  renameSync(scratch.path("doc"), join(scratch.base, "moved"));
  cpSync(join(scratch.base, "moved"), scratch.path("doc"), { recursive: true });
  expect((await edit(createArticle("\\nosuch")))[0]).toBe("failed");
});

test("a package that was installed after the prestart is found", async () => {
  const install = async (scratch, name) => {
    scratch.write({ [`../texmf/tex/latex/${name}.sty`]: "\\relax\n" });
    expect((await scratch.run(["mktexlsr", join(scratch.base, "texmf")])).exitCode).toBe(0);
  };
  const { scratch, edit } = await createWarmProject(
    { "../texmf/web2c/texmf.cnf": "% Local settings.\n" },
    async (scratch) => {
      const tree = join(scratch.base, "texmf");
      const { stdout: lists } = await scratch.run(["kpsewhich", "-var-value=TEXMFDBS"]);
      Object.assign(scratch.env, {
        TEXMFCNF: `${tree}/web2c:`,
        TEXMFDBS: `${tree}:${lists.trim()}`,
        TEXINPUTS: `!!${tree}/tex//:`,
      });
      await install(scratch, "earlier");
    },
  );
  await install(scratch, "later");
  expect(await edit(createArticle("Two.", "\\usepackage{later}"))).toEqual(["passed"]);
});

test("the inputs are still recorded if the prestarted engine's recorder file was deleted", async () => {
  const { scratch, edit, findCacheFiles } = await createWarmProject({ "doc/words.txt": "Two." });
  rmSync(findCacheFiles("work/pdflatex*.fls")[0]);
  expect(await edit(createArticle("\\def\\kind{txt}\\input{words.\\kind}"))).toEqual(["passed"]);
  scratch.write({ "doc/words.txt": "\\nosuch" });
  expect((await checkFiles(scratch, "doc/words.txt"))[0]).toBe("failed");
});

test("a prestarted engine that was killed or ran prematurely does not affect the next verdict", async () => {
  const { scratch, edit, findCacheFiles, waitForPrestart } = await createWarmProject({}, async (scratch) => {
    const [pid, prematureInput] = ["pid", "premature-input"].map((name) => join(scratch.base, name));
    const realCommand = `PATH='${scratch.env.PATH}' exec pdflatex "$@"`;
    const prestartedEngine = `echo $$ > '${pid}'; if [ -e '${prematureInput}' ]; then ${realCommand} < '${prematureInput}'; fi`;
    scratch.shadow("pdflatex", `case "$*" in *scrollmode*) ${prestartedEngine};; esac\n${realCommand}`);
  });
  process.kill(Number(scratch.read("../pid")), "SIGKILL");
  expect((await edit(createArticle("\\nosuch")))[0]).toBe("failed");

  await waitForPrestart();
  scratch.write({ "../premature-input": "\n" });
  expect(await edit(createArticle("Two."))).toEqual(["passed"]);
  // The engine builds the valid text immediately and exits with code 0.
  await expect.poll(() => findCacheFiles("work/a.synctex.gz"), { timeout: 30_000 }).toHaveLength(1);
  expect((await edit(createArticle("\\nosuch")))[0]).toBe("failed");
});
