import { InvalidArgumentError } from "commander";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Expected a positive integer.");
  return Number(text);
}

/**
 * Parses a relative duration such as `2h`, or an ISO date or time, which is local unless it has a time zone. For a
 * date without a time, `dayBoundary` selects the start or the end of that day.
 */
export function parseTime(text: string, dayBoundary: "start" | "end"): Date {
  const [, amount, unit = ""] = /^(\d{1,6}) ?([smhdw])$/.exec(text) ?? [];
  if (amount !== undefined) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0));
  const [, day = "", timeOfDay = dayBoundary === "start" ? "00:00" : "23:59:59.999"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/.exec(text) ?? [];
  const time = new Date(`${day}T${timeOfDay}`);
  // The round trip rejects invalid dates: JavaScript parses 30 February as a day in March.
  if (day !== "" && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InvalidArgumentError(
    "Expected an age such as 30m, 2h or 7d, or a time such as 2025-03-01 or 2025-03-01T14:30.",
  );
}
