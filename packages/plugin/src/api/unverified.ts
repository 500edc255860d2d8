/** All reasons for an `unverified` verdict. */
export const UNVERIFIED_REASONS = [
  "no-tests",
  "tool-missing",
  "crashed",
  "timed-out",
  "disabled",
  "not-covered",
  "deferred",
] as const;

/** The reason for an `unverified` verdict. */
export type Reason = (typeof UNVERIFIED_REASONS)[number];

/**
 * Thrown by a check that cannot verify a change. `message` states the remedy. Any other error is reported as
 * `crashed`.
 */
export class Unverified extends Error {
  override readonly name = "Unverified";
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
