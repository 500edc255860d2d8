import { KINDS } from "./mutations.ts";
import { countOutcomes } from "./outcomes.ts";

const COLUMNS = [
  "faults",
  "suite fails",
  "hangs or flaky",
  "caught",
  "missed",
  "unverified",
  "false alarms",
  "tests run",
];

function formatRow(label, results) {
  const { mutations, failing, excluded, caught, missed, unverified, falseAlarms, share } =
    countOutcomes(results);
  const cells = [
    mutations,
    failing,
    excluded,
    caught,
    missed,
    unverified,
    falseAlarms,
    `${Math.round(100 * share)}%`,
  ];
  return `| ${[label, ...cells].join(" | ")} |`;
}

/**
 * Formats one plugin's results as Markdown: by selection method, then afteredit's by project and by mutation kind.
 */
export function formatTable(plugin, rows) {
  const formatRowsBy = (key, values) =>
    values.flatMap((value) => {
      const results = rows.filter((row) => row[key] === value).map((row) => row.afteredit);
      return results.length === 0 ? [] : [formatRow(`afteredit: ${value}`, results)];
    });
  const methods = ["afteredit", "file name", "related"].filter((method) => rows[0][method]);
  return [
    `| ${[plugin, ...COLUMNS].join(" | ")} |`,
    `|${" --- |".repeat(COLUMNS.length + 1)}`,
    ...methods.map((method) =>
      formatRow(
        method,
        rows.map((row) => row[method]),
      ),
    ),
    ...formatRowsBy("project", [...new Set(rows.map(({ project }) => project))]),
    ...formatRowsBy("kind", KINDS),
    ...(methods.includes("related") ? [] : ["", `The tool of ${plugin} has no related-tests mode.`]),
  ].join("\n");
}
