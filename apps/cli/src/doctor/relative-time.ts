import { formatCount } from "@afteredit/core";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

export function formatRelativeTime(time: Date): string {
  const seconds = (Date.now() - time.getTime()) / 1000;
  const [unit, unitSeconds] = UNITS.find(([, threshold]) => seconds >= threshold) ?? [];
  return unit ? `${formatCount(Math.floor(seconds / unitSeconds), unit)} ago` : "just now";
}
