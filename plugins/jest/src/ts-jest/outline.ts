import { computeDigest } from "@afteredit/plugin";
import type TypeScript from "typescript";

/** The parts of a source file that affect the type checks of other files. */
export interface Outline {
  imports: string[];
  /** Paths in `/// <reference>` comments. */
  references: string[];
  digest: string;
  isGlobal: boolean;
}

const outlines = new WeakMap<TypeScript.SourceFile, Outline>();

export function getOutline(ts: typeof TypeScript, file: TypeScript.SourceFile): Outline {
  const cached = outlines.get(file);
  if (cached) return cached;
  let scanned: TypeScript.PreProcessedFileInfo | undefined;
  const outline: Outline = {
    // Lazy, because most files of a program are installed declarations, whose imports are not needed.
    get imports() {
      scanned ??= ts.preProcessFile(file.text, true, true);
      return scanned.importedFiles.map(({ fileName }) => fileName);
    },
    references: file.referencedFiles.map(({ fileName }) => fileName),
    digest: computeDigest(
      /\.[cm]?tsx?$/.test(file.fileName) && !file.isDeclarationFile
        ? stripFunctionBodies(ts, file)
        : file.text,
    ),
    isGlobal: declaresGlobals(ts, file),
  };
  outlines.set(file, outline);
  return outline;
}

/** Removes the bodies of functions with an explicit return type, which cannot affect other files. */
function stripFunctionBodies(ts: typeof TypeScript, file: TypeScript.SourceFile): string {
  let output = "";
  let offset = 0;
  const visit = (node: TypeScript.Node): void => {
    const body = ts.isFunctionLike(node) && node.type && "body" in node ? node.body : undefined;
    if (!body) return ts.forEachChild(node, visit);
    output += `${file.text.slice(offset, body.pos)}{}`;
    offset = body.end;
  };
  visit(file);
  return output + file.text.slice(offset);
}

function declaresGlobals(ts: typeof TypeScript, file: TypeScript.SourceFile): boolean {
  if (file.fileName.endsWith(".json")) return false;
  // `isExternalModule` is false for a CommonJS module.
  if (/\.c?jsx?$/.test(file.fileName) && /\b(require\(|exports[.[ ])/.test(file.text)) return false;
  const isAugmentation = (statement: TypeScript.Statement): boolean =>
    ts.isNamespaceExportDeclaration(statement) ||
    (ts.isModuleDeclaration(statement) &&
      (ts.isStringLiteral(statement.name) || statement.name.text === "global"));
  return !ts.isExternalModule(file) || file.statements.some(isAugmentation);
}
