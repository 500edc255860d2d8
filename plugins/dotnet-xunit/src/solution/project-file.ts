// Static analysis of a project without MSBuild. Conditions are assumed to be true, which can only widen the
// selection.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { listAncestorDirectories, isInside, readText, logDiscardedError } from "@afteredit/plugin";
import type { XmlElement } from "@rgrove/parse-xml";
import { parseElements } from "../xml.ts";
import { listLiteralPaths, createItemMatcher } from "./item-paths.ts";

export interface ProjectFile {
  path: string;
  /** The project file, followed by the files that it imports. */
  definitionFiles: string[];
  references: string[];
  /** Its C# files. */
  sources: string[];
  /** All files in its directory, and linked files outside it. */
  files: string[];
  /** Whether one of its items matches `file`, which may have been deleted. */
  matchesItem: (file: string) => boolean;
  /** True if it defines targets or build events, which only MSBuild can run. */
  hasCustomSteps: boolean;
  isWindowsOnly: boolean;
  hasSeveralFrameworks: boolean;
  /** The types that its `Using` items make available to all its files without the type name. */
  globalTypes: string[];
  /** Its NuGet-based SDKs, as `name/version`. */
  nugetSdks: string[];
}

export interface WorktreeIndex {
  files: string[];
  projects: string[];
  /** Importable files, such as `.props` and `.targets`. */
  imports: string[];
  listFiles: (directory: string) => string[];
  readElements: (file: string) => XmlElement[];
}

const IMPLICIT_IMPORTS = ["Directory.Build.props", "Directory.Packages.props", "Directory.Build.targets"];
const NON_FILE_ITEM =
  /^(Package(Reference|Version)|ProjectReference|Using|InternalsVisibleTo|AssemblyAttribute)$/;

/** Returns no elements for malformed `xml`. MSBuild reports the error. */
export function parseProject(xml: string): XmlElement[] {
  try {
    return parseElements(xml.trimStart());
  } catch (error) {
    logDiscardedError(error);
    return [];
  }
}

export function describeProject(path: string, tree: WorktreeIndex): ProjectFile {
  const directory = dirname(path);
  const implicitImports = listAncestorDirectories(directory).flatMap((ancestor) =>
    IMPLICIT_IMPORTS.map((name) => join(ancestor, name)),
  );
  const definitionFiles = new Set([path, ...implicitImports.filter((file) => existsSync(file))]);
  const directoryFiles = tree.listFiles(directory);
  const [references, files] = [new Set<string>(), new Set(directoryFiles)];
  const sources = new Set(directoryFiles.filter((file) => file.endsWith(".cs")));
  const [linked, elements]: [string[], XmlElement[]] = [[], []];
  const itemMatchers: ((file: string) => boolean)[] = [];

  for (const file of definitionFiles) {
    for (const element of tree.readElements(file)) {
      const { name, attributes, parent } = element;
      const findMatches = (value: string | undefined, candidates: string[], base = directory): string[] =>
        value === undefined ? [] : candidates.filter(createItemMatcher(value, base, file));
      elements.push(element);
      const item = attributes.Include ?? attributes.Update;
      if (item !== undefined && /[./\\]/.test(item) && !NON_FILE_ITEM.test(name))
        itemMatchers.push(createItemMatcher(item, directory, file));
      if (name === "Import") {
        const literalPaths = listLiteralPaths(attributes.Project ?? "", dirname(file), file);
        for (const match of [
          ...literalPaths,
          ...findMatches(attributes.Project, tree.imports, dirname(file)),
        ])
          definitionFiles.add(match);
      } else if (name === "ProjectReference")
        for (const match of findMatches(attributes.Include, tree.projects)) references.add(match);
      else if (/[./\\]/.test(attributes.Include ?? "") && !NON_FILE_ITEM.test(name)) {
        const included = findMatches(attributes.Include, tree.files);
        // `tree.files` omits files in dot directories and outside the work tree.
        const literalPaths = listLiteralPaths(attributes.Include ?? "", directory, file).filter(
          (other) => !isInside(directory, other) && existsSync(other),
        );
        for (const match of [...included, ...literalPaths]) files.add(match);
        if (name === "Compile") linked.push(...included);
      } else if (name === "Compile" && !attributes.Remove?.includes("$") && !attributes.Condition) {
        const isCertain =
          !(parent as XmlElement).attributes.Condition && (parent as XmlElement).parent === elements[0];
        if (isCertain)
          for (const match of findMatches(attributes.Remove, [...sources])) sources.delete(match);
      }
    }
  }
  const frameworks = elements
    .filter(({ name }) => /^TargetFrameworks?$/.test(name))
    .flatMap(({ text }) => text.split(";"));
  const sdks = elements.flatMap(({ name, attributes: { Sdk, Name, Version } }) => {
    const sdkName = name === "Sdk" ? Name : Sdk;
    return sdkName === undefined ? [] : Version ? `${sdkName}/${Version}` : sdkName.split(";");
  });
  return {
    path,
    definitionFiles: [...definitionFiles],
    references: [...references].filter((other) => other !== path),
    sources: [...new Set([...sources, ...linked.filter((file) => file.endsWith(".cs"))])],
    files: [...files],
    matchesItem: (file) => itemMatchers.some((matches) => matches(file)),
    hasCustomSteps: elements.some(({ name }) => /^(Target|P(re|ost)BuildEvent)$/.test(name)),
    isWindowsOnly: frameworks.length > 0 && frameworks.every((name) => name.includes("-windows")),
    hasSeveralFrameworks: elements.some(({ name }) => name === "TargetFrameworks"),
    globalTypes: elements
      .filter(
        ({ name, attributes, children }) =>
          name === "Using" && (attributes.Static ?? attributes.Alias ?? children[0]),
      )
      .flatMap(({ attributes }) => attributes.Include?.match(/\w+/g) ?? []),
    nugetSdks: sdks.map((sdk) => addPinnedVersion(sdk.trim(), directory)).filter((sdk) => sdk.includes("/")),
  };
}

/** Appends the version that the nearest global.json pins for `sdk`, if any. */
function addPinnedVersion(sdk: string, directory: string): string {
  const settings = listAncestorDirectories(directory)
    .map((ancestor) => join(ancestor, "global.json"))
    .find((file) => existsSync(file));
  const pins =
    settings === undefined ? [] : [...readText(settings).matchAll(/"([\w.]+)"\s*:\s*"(\d[^"]*)"/g)];
  const version = pins.find(([, name]) => name?.toLowerCase() === sdk.toLowerCase())?.[2];
  return version === undefined ? sdk : `${sdk}/${version}`;
}
