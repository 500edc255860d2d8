import { readSample } from "../../support/samples.ts";

const files = { ...readSample("billing"), ".gitignore": "node_modules\n__pycache__\n" };
// The peer selects tests by file name, so the edited file has a test of the same name.
const file = "src/billing/invoice.py";

export default {
  target: { "tuned hook": 2 },
  files,

  /** Consecutive edits differ in length. Otherwise the peer would run stale bytecode. */
  createEdit: (number, isBreaking) => ({
    file,
    text: files[file].replace(
      "return subtotal(lines) +",
      `step${number}  =  ${isBreaking ? 1000 + number : 0}\n    return step${number} + subtotal(lines) +`,
    ),
    formatted: `step${number} = `,
  }),

  format: 'ruff format --quiet "$file"',
  checks: ['ruff check --quiet "$file"', 'pytest -q -x --tb=short "tests/test_$(basename "$file")"'],
};
