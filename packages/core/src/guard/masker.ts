// Replaces secrets in a text, including encoded forms and what truncation has left of them.
import { stripVTControlCharacters } from "node:util";
import { isMixedWord } from "./secrets.ts";

export type Masker = (text: string) => string;

const MASK = "[guarded]";
// A shorter secret is masked only as a whole word, and so not inside a path.
const MIN_SUBSTRING_LENGTH = 10;
const MIN_ELLIPSIS_FRAGMENT_LENGTH = 4;
const MAX_ELLIPSIS_FRAGMENT_LENGTH = 1000;
const SEED_LENGTH = 10;
const SEED_WORD = /[a-z\d]{10,}/gi;

export function createMasker(secrets: string[]): Masker {
  if (secrets.length === 0) return (text) => text;
  const encodedSecrets = secrets.flatMap((secret) => [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(Buffer.from(secret).toString()),
  ]);
  const longestFirst = [...new Set(encodedSecrets)].sort((a, b) => b.length - a.length);
  const seeds = indexSeeds(longestFirst);
  return (text) => {
    // A diff highlights part of a value with escape sequences, which are stripped before display.
    const plainText = text.includes("\u001B") ? stripVTControlCharacters(text) : text;
    const withoutSecrets = longestFirst.reduce(maskSecret, plainText);
    const maskedText = maskRandomFragments(maskEllipsisFragments(withoutSecrets, longestFirst), seeds);
    return maskedText === plainText ? text : maskedText;
  };
}

function maskSecret(text: string, secret: string): string {
  if (!text.includes(secret)) return text;
  if (secret.length >= MIN_SUBSTRING_LENGTH) return text.replaceAll(secret, MASK);
  return text.replace(new RegExp(`(?<![\\w/])${secret.replace(/\W/g, "\\$&")}(?![\\w/]|\\.\\w)`, "g"), MASK);
}

/** Masks the prefix of a secret before an ellipsis, and the suffix of one after it. */
function maskEllipsisFragments(text: string, secrets: string[]): string {
  const parts = text.split(/(…|\.{3})/);
  return parts
    .map((part, index) => {
      const head = index > 0 ? measureOverlap(secrets, part, "start") : 0;
      const tail = index < parts.length - 1 ? measureOverlap(secrets, part.slice(head), "end") : 0;
      return (head ? MASK : "") + part.slice(head, part.length - tail) + (tail ? MASK : "");
    })
    .join("");
}

/** The length of the longest prefix of `part` that ends a secret (`start`), or suffix that starts one (`end`). */
function measureOverlap(secrets: string[], part: string, side: "start" | "end"): number {
  const maxLength = Math.min(part.length, secrets[0]?.length ?? 0, MAX_ELLIPSIS_FRAGMENT_LENGTH);
  for (let length = maxLength; length >= MIN_ELLIPSIS_FRAGMENT_LENGTH; length--) {
    const fragment = side === "start" ? part.slice(0, length) : part.slice(-length);
    if (
      secrets.some((secret) => (side === "start" ? secret.endsWith(fragment) : secret.startsWith(fragment)))
    )
      return length;
  }
  return 0;
}

/** Maps each substring of `SEED_LENGTH` letters and digits that looks random to its position in a secret. */
function indexSeeds(secrets: string[]): Map<string, { secret: string; offset: number }> {
  const seeds = new Map<string, { secret: string; offset: number }>();
  for (const secret of secrets)
    for (const [seed, offset] of listSeeds(secret))
      if (isMixedWord(seed)) seeds.set(seed, { secret, offset });
  return seeds;
}

function* listSeeds(text: string): Generator<[seed: string, offset: number]> {
  for (const { 0: word, index } of text.matchAll(SEED_WORD))
    for (let start = 0; start + SEED_LENGTH <= word.length; start++)
      yield [word.slice(start, start + SEED_LENGTH), index + start];
}

/** Masks the parts of a random secret that a tool has cut or wrapped without an ellipsis. */
function maskRandomFragments(text: string, seeds: ReturnType<typeof indexSeeds>): string {
  let [result, copiedEnd] = ["", 0];
  for (const [seed, index] of seeds.size > 0 ? listSeeds(text) : []) {
    const match = index >= copiedEnd && seeds.get(seed);
    if (!match) continue;
    const isSameAt = (position: number): boolean =>
      text[position] === match.secret[position - index + match.offset];
    let [start, end] = [index, index + SEED_LENGTH];
    while (start > copiedEnd && isSameAt(start - 1)) start--;
    while (end < text.length && isSameAt(end)) end++;
    result += text.slice(copiedEnd, start) + MASK;
    copiedEnd = end;
  }
  return result + text.slice(copiedEnd);
}
