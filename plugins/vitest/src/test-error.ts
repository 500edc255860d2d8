import { stripVTControlCharacters } from "node:util";

/** An error received from a worker. A test may throw any value, so every field is optional. */
export interface TestError {
  name?: unknown;
  message?: unknown;
  stack?: unknown;
  stacks?: { file: string; line: number; column: number }[];
  cause?: unknown;
  diff?: unknown;
  expected?: unknown;
  actual?: unknown;
  /** The location of a transform error. If it passed through a worker, it is under `__vitest_rollup_error__`. */
  id?: unknown;
  loc?: { file?: string; line?: number; column?: number };
  __vitest_rollup_error__?: Pick<TestError, "id" | "loc">;
  /** vitest adds these to an unhandled error. */
  type?: unknown;
  VITEST_TEST_PATH?: unknown;
}

export function toTestError(thrown: unknown): TestError {
  return typeof thrown === "object" && thrown !== null ? thrown : { message: String(thrown) };
}

export function toPlainText(value: unknown): string {
  return typeof value === "string" ? stripVTControlCharacters(value) : "";
}
