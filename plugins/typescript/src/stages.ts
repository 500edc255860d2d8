/** In the order of `tsc --noEmit`. `general` is the errors in options and the global errors. */
const STAGES = ["syntactic", "general", "semantic", "declaration"] as const;

type Stage = (typeof STAGES)[number];

interface StageResult<Diagnostic> {
  diagnostics: readonly Diagnostic[];
  hasSyntaxErrors: boolean;
  isTypeChecked: boolean;
}

/** Returns the diagnostics of the first stage that reports any. As in tsc, the later stages do not run. */
export async function runStages<Diagnostic>(
  stages: Record<Stage, () => readonly Diagnostic[] | Promise<readonly Diagnostic[]>>,
): Promise<StageResult<Diagnostic>> {
  for (const stage of STAGES) {
    const diagnostics = await stages[stage]();
    if (diagnostics.length === 0) continue;
    const hasSyntaxErrors = stage === "syntactic";
    return { diagnostics, hasSyntaxErrors, isTypeChecked: !hasSyntaxErrors && stage !== "general" };
  }
  return { diagnostics: [], hasSyntaxErrors: false, isTypeChecked: true };
}
