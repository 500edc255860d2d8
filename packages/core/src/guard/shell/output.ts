// Tracks which file accesses feed a command's stdout, so that `cat .env | wc -l` counts as showing nothing.
import { type Exposable, type Exposure, UNKNOWN } from "../access.ts";

/** What a command would print, as far as static analysis can determine it. Computed only if it is used. */
export interface Output {
  (): string;
  /** The accesses whose lines go to this output, whole, and nowhere else. */
  sources?: Exposable[];
}

export const unknownOutput: Output = () => UNKNOWN;

/** The output of a command that prints whole lines of `input` and of the files of `accesses`. */
export function createFilterOutput(
  accesses: Exposable[],
  input: Output | undefined,
  getText: () => string = input ?? unknownOutput,
): Output {
  return Object.assign(() => getText(), { sources: [...accesses, ...(input?.sources ?? [])] });
}

/** For an output that may have more than one consumer. */
export function dropSources(output: Output | undefined): Output | undefined {
  return output?.sources ? () => output() : output;
}

/** Records that the command which consumes `accesses` and `input` shows only `exposure` of them. */
export function limitExposure(exposure: Exposure, accesses: Exposable[], input?: Output): undefined {
  for (const access of [...accesses, ...(input?.sources ?? [])]) access.exposure = exposure;
}
