/**
 * The arguments by which a command of any tool fixes files, watches them or deploys, so that a check must not run it.
 * Each value is the source of a regular expression that matches one word.
 */
export const SIDE_EFFECT_WORDS = {
  fix: "--(?:fix|write|apply|updateSnapshot)",
  watch: "--watch(?:All)?",
  deploy: "(?:deploy|publish)",
} as const;
