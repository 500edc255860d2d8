/** Imports the policy on first use, since the config parser would slow the start of every worker. */
export async function isGuardedFile(worktreeRoot: string, file: string): Promise<boolean> {
  const { createRuleLookup } = await import("./policy.ts");
  return createRuleLookup(worktreeRoot)(file) !== undefined;
}
