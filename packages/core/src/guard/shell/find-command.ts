import { basename, join, relative, sep } from "node:path";
import { isDirectory } from "@afteredit/plugin";
import picomatch from "picomatch";
import { walkFiles } from "../walk-files.ts";
import type { Output } from "./output.ts";
import type { Invocation, Shell } from "./shell.ts";
import { truncateFileList } from "./expand-words.ts";

const ACTION = /^-(exec|execdir|ok|okdir)$/;

/** Listing names is not an access. Only `-delete`, the `-exec` actions and consumers of the output access files. */
export function handleFind({ args, shell, runCommand }: Invocation): Output {
  const findShell = shell.fork();
  const actionIndex = args.findIndex((arg) => ACTION.test(arg));
  let files: string[] | undefined;
  const getMatches = (): string[] =>
    (files ??= listMatchingFiles(actionIndex < 0 ? args : args.slice(0, actionIndex), findShell));

  if (args.includes("-delete")) shell.recordAccesses("remove", getMatches());
  for (const [index, arg] of args.entries()) {
    if (!ACTION.test(arg)) continue;
    const end = args.findIndex((word, at) => at > index && (word === ";" || word === "+"));
    const command = args.slice(index + 1, end < 0 ? undefined : end);
    for (const file of getMatches().length > 0 ? getMatches() : ["{}"])
      runCommand(
        command.map((word) => word.split("{}").join(file)),
        shell,
      );
  }
  return () => (actionIndex < 0 ? getMatches().join("\n") : "");
}

/** Evaluates the name, path, depth and type tests. Time and size tests are assumed to be true. */
function listMatchingFiles(args: string[], shell: Shell): string[] {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const firstTest = words.findIndex((arg) => /^[-(!]/.test(arg));
  const roots =
    firstTest === 0 || words.length === 0 ? ["."] : words.slice(0, firstTest < 0 ? undefined : firstTest);
  const getTestValue = (test: string): string | undefined =>
    words.includes(test) ? words[words.indexOf(test) + 1] : undefined;
  const findsNoFiles = /^[dl]$/.test(getTestValue("-type") ?? "") && !words.includes("-prune");
  if (findsNoFiles || words.some((test) => /^-(empty|i?regex)$/.test(test))) return [];

  const [includeTests, excludeTests]: [((path: string) => boolean)[], ((path: string) => boolean)[]] = [
    [],
    [],
  ];
  for (const [index, test] of words.entries()) {
    const pattern = words[index + 1];
    if (!/^-i?(name|path|wholename)$/.test(test) || !pattern) continue;
    const isName = /^-i?name$/.test(test);
    const matches = picomatch(pattern.replace(/^\.\//, ""), {
      dot: true,
      bash: true,
      nocase: test.startsWith("-i"),
    });
    const isNegated = /^(!|-not)$/.test(words[index - 1] ?? "") || words.includes("-prune", index);
    (isNegated ? excludeTests : includeTests).push(
      (path) => matches(isName ? basename(path) : path) || (!isName && matches(`x/${path}`)),
    );
  }
  const isIncluded = (path: string): boolean =>
    !excludeTests.some((test) => test(path)) &&
    (words.includes("-o") && includeTests.length > 0
      ? includeTests.some((test) => test(path))
      : includeTests.every((test) => test(path)));

  const maxDepth = Number(getTestValue("-maxdepth") ?? Infinity);
  const files = roots.flatMap((root) => {
    const start = shell.resolvePath(root);
    const formatMatch = (path: string): string => join(root, relative(start, path));
    const shouldEnter = (directory: string, name: string): boolean =>
      relative(start, directory).split(sep).length < maxDepth &&
      !shell.analysis.vendored.includes(name) &&
      !(words.includes("-prune") && excludeTests.some((test) => test(formatMatch(directory))));
    return (isDirectory(start) ? [...walkFiles(start, shouldEnter)].map(formatMatch) : [root]).filter(
      isIncluded,
    );
  });
  const kept = truncateFileList(files, shell);
  for (const file of kept) shell.analysis.incidentalPaths.add(shell.resolvePath(file));
  return kept;
}
