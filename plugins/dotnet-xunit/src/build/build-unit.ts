import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readText } from "@afteredit/plugin";
import type { DotnetTestOptions } from "../invocation/options.ts";

export interface FileCopy {
  from: string;
  to: string;
}

/** The recorded build of one project for one target framework. */
export interface BuildUnit {
  /** The path of its record files, without the extension. */
  recordPath: string;
  /** Greater than the `order` of every unit that it references. */
  order: bigint;
  project: string;
  framework: string;
  assembly: string;
  /** The `dotnet` executable, and the directory of the SDK that it selected. */
  dotnetPath: string;
  sdk: string;
  compiler: string;
  args: string[];
  /** The files that the compiler reads and writes. */
  inputs: string[];
  outputs: string[];
  copies: FileCopy[];
  /** Files that only a restore or MSBuild can generate. */
  requiredFiles: string[];
  /** True if the compiler call and `copies` reproduce MSBuild's output. */
  isReplayable: boolean;
  tests: {
    settings?: string;
    filter?: string;
    environment: Record<string, string>;
    isPlatformRunner: boolean;
    /** `TestingPlatformCommandLineArguments` contains a filter. */
    hasPlatformFilter: boolean;
  };
}

const INPUT_OPTION =
  /^\/(?:reference|link|analyzer|analyzerconfig|additionalfile|resource|embed|keyfile|ruleset):(.*)/;
const OUTPUT_OPTION = /^\/(?:out|refout|doc|pdb):(.*)/;

/** `options` take precedence over the project's properties, as they do in `dotnet test`. */
export function readBuildUnit(recordPath: string, options: DotnetTestOptions): BuildUnit {
  const readLines = (extension: string): string[] =>
    readText(recordPath + extension)
      .split(/\r?\n/)
      .filter(Boolean);
  const metadata = readLines(".metadata");
  const getValues = (key: string): string[] =>
    metadata.flatMap((line) => (line.startsWith(`${key}=`) && line.slice(key.length + 1)) || []);
  const getValue = (key: string): string => getValues(key)[0] ?? "";
  const resolvePath = (path: string): string =>
    resolve(dirname(getValue("project")), path.replaceAll("\\", "/"));

  const args = readLines(".args");
  const listOptionPaths = (option: RegExp): string[] =>
    args.flatMap((arg) => {
      const value = option.exec(arg)?.[1];
      // Strips the alias before a reference and the name after a resource.
      return value ? resolvePath(/"(.*?)"/.exec(value)?.[1] ?? value.replace(/^\w+=|,.*/g, "")) : [];
    });
  const sources = args
    .filter((arg) => !/^\/\w+[+-]?(:|$)/.test(arg))
    .map((arg) => resolvePath(arg.replaceAll('"', "")));
  const copies = getValues("copy").map((line) => {
    const [from = "", to = ""] = line.split("\t").map(resolvePath);
    return { from, to };
  });
  const assembly = resolvePath(getValue("assembly"));
  const compiler = join(resolvePath(getValue("compiler")), "bincore", "csc.dll");
  const settings = options.settings ?? getValues("settings").map(resolvePath)[0];
  // An IL weaver such as Fody rewrites the assembly after compilation.
  const isCompilerOutput =
    existsSync(assembly) && computeSha256(assembly) === readLines(".hash")[0]?.toLowerCase();
  return {
    recordPath,
    order: BigInt(getValue("order")),
    project: resolvePath(getValue("project")),
    framework: getValue("framework"),
    assembly,
    dotnetPath: getValue("host") || "dotnet",
    sdk: resolvePath(getValue("sdk")),
    compiler,
    args,
    inputs: [...sources, ...listOptionPaths(INPUT_OPTION)],
    outputs: listOptionPaths(OUTPUT_OPTION).flatMap((path) => [path, path.replace(/\.(dll|exe)$/, ".pdb")]),
    copies: copies.filter(({ from, to }) => from !== to && existsSync(from) && existsSync(to)),
    requiredFiles: getValues("required").map(resolvePath),
    isReplayable:
      args.length > 0 && isCompilerOutput && existsSync(compiler) && !/true/i.test(getValue("strict")),
    tests: {
      settings,
      filter: options.filter ?? getValues("filter")[0],
      environment: options.environment,
      hasPlatformFilter: getValue("platformArguments").includes("-filter"),
      isPlatformRunner: /true/i.test(getValue("platformRunner")),
    },
  };
}

function computeSha256(file: string): string {
  return createHash("sha256").update(readFileSync(file)).digest("hex");
}
