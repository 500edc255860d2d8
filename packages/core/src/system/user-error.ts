/** Invalid usage or config. The message is self-contained, so it is printed without a stack trace. */
export class UserError extends Error {
  override readonly name = "UserError";
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
