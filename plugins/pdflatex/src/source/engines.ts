import type { Outline } from "./outline.ts";

export type Engine = "pdflatex" | "xelatex" | "lualatex";

export const ENGINES: Engine[] = ["pdflatex", "xelatex", "lualatex"];
export const LATEXMK_ENGINE_FLAGS: Record<Engine, string> = {
  pdflatex: "-pdf",
  xelatex: "-pdfxe",
  lualatex: "-pdflua",
};
const NEEDS_LUATEX =
  /^(luacode|luatexja.*|luaotfload|luamplib|luatextra|lua-ul|ltjs?(article|book|report))\./;
const NEEDS_XETEX = /^(xeCJK|xltxtra|xunicode|mathspec|xepersian|bidi)\./;
const NEEDS_EITHER = /^(fontspec|unicode-math|polyglossia|ctex(art|book|rep|beamer)?)\./;
const ENGINE_CONDITIONAL = /\\if(pdf|xe|lua|tu)tex|\\sys_if_engine/i;

/** The engines that a package requires when it refuses to run under pdflatex. */
export function parseRequiredEngines(message: string): Engine[] {
  if (!/requires?\b|only (works?|with)|must (use|be)/i.test(message)) return [];
  const requiredEngines: Engine[] = [];
  if (/\bXe(La)?TeX\b/i.test(message)) requiredEngines.push("xelatex");
  if (/\bLua(La)?TeX\b/i.test(message)) requiredEngines.push("lualatex");
  return requiredEngines;
}

/** Returns the engines that can build the document, preferred engine first. */
export function detectEngines(outline: Outline): Engine[] {
  const scans = [...outline.values()];
  const named = ENGINES.find((engine) => scans[0]?.magicProgram?.startsWith(engine));
  if (named) return [named];
  // A source that tests which engine is running loads these packages only where they work.
  if (scans.some(({ code }) => ENGINE_CONDITIONAL.test(code))) return ["pdflatex"];
  const loads = (pattern: RegExp): boolean =>
    scans.some((item) => item.loads.some((name) => pattern.test(name)));
  if (loads(NEEDS_LUATEX) || scans.some(({ code }) => code.includes("\\directlua"))) return ["lualatex"];
  if (loads(NEEDS_XETEX)) return ["xelatex"];
  return loads(NEEDS_EITHER) ? ["xelatex", "lualatex"] : ["pdflatex"];
}
