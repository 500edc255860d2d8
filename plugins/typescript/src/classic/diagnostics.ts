import { resolve } from "node:path";
import type { Finding } from "@afteredit/plugin";
import type TS from "typescript";
import type { Config, Diagnosis } from "../compiler.ts";
import { runStages } from "../stages.ts";

/** Returns the diagnostics of `tsc --noEmit`. Errors in the config file are reported together with any stage. */
export async function collectDiagnostics(
  ts: typeof TS,
  builder: TS.BuilderProgram,
  config: Config,
): Promise<Omit<Diagnosis, "files">> {
  // Before 5.6, declaration errors were computed only during an emit.
  const checksDeclarations = config.emitsDeclarations && !/^5\.[0-5]\./.test(ts.version);
  const { diagnostics, hasSyntaxErrors, isTypeChecked } = await runStages<TS.Diagnostic>({
    syntactic: () => builder.getSyntacticDiagnostics(),
    general: () => [...builder.getOptionsDiagnostics(), ...builder.getGlobalDiagnostics()],
    semantic: () => getSemanticDiagnostics(builder),
    declaration: () => (checksDeclarations ? builder.getDeclarationDiagnostics() : []),
  });
  const findings = ts
    .sortAndDeduplicateDiagnostics([...builder.getConfigFileParsingDiagnostics(), ...diagnostics])
    .map((diagnostic) => ({
      ...createFinding(ts, diagnostic),
      ...(hasSyntaxErrors && diagnostics.includes(diagnostic) && { syntax: true }),
    }));
  return { findings, isTypeChecked };
}

/** Disables `stripInternal`, because the builder finds affected files by comparing their declarations. */
function getSemanticDiagnostics(builder: TS.BuilderProgram): readonly TS.Diagnostic[] {
  const options = builder.getCompilerOptions();
  const { stripInternal } = options;
  options.stripInternal = false;
  try {
    return builder.getSemanticDiagnostics();
  } finally {
    options.stripInternal = stripInternal;
  }
}

function createFinding(ts: typeof TS, { file, start, code, category, messageText }: TS.Diagnostic): Finding {
  const location = start === undefined ? undefined : file?.getLineAndCharacterOfPosition(start);
  return {
    severity: category === ts.DiagnosticCategory.Error ? "error" : "warning",
    file: file && resolve(file.fileName),
    line: location && location.line + 1,
    column: location && location.character + 1,
    rule: `TS${code}`,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  };
}
