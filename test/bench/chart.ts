// Renders the first table of docs/benchmarks.md as an SVG chart, so that the figures have a single source.
const HOOK_COLOURS = { afteredit: "#1a7f37", "tuned hook": "#8c959f", lefthook: "#bf8700" };
const [WIDTH, LEFT, MAX_BAR_LENGTH, BAR_HEIGHT, GAP, TOP] = [720, 190, 440, 11, 14, 48];

/** Returns the rows of the first table in `markdown`, each keyed by column name. */
function parseFirstTable(markdown) {
  const [table] = /(^\|.*\n)+/m.exec(markdown);
  const splitCells = (line) => line.split("|").map((cell) => cell.trim());
  const [names, , ...rows] = table.trim().split("\n").map(splitCells);
  return rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [names[index], cell])));
}

const renderText = (x, y, content, attributes = "") =>
  `<text x="${x}" y="${y}"${attributes}>${content}</text>`;
const renderBar = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

export function renderChart(markdown) {
  const hooks = Object.entries(HOOK_COLOURS);
  const height = hooks.length * (BAR_HEIGHT + 1) + GAP;
  const groups = parseFirstTable(markdown).map((row, index) => {
    const top = TOP + index * height;
    // A cell contains "<passing edit ms> / <breaking edit ms>".
    const times = hooks.map(([name]) => row[name].split("/").map((ms) => Number(ms.replaceAll(",", ""))));
    const getBarLength = (ms) => Math.round((MAX_BAR_LENGTH * ms) / Math.max(...times.flat()));
    const bars = hooks.flatMap(([name, colour], hookIndex) => {
      const y = top + hookIndex * (BAR_HEIGHT + 1);
      const [passing, breaking] = times[hookIndex].map(getBarLength);
      return [
        renderBar(LEFT, y, passing, 6, colour),
        renderBar(LEFT, y + 6, breaking, 5, `${colour}80`),
        renderText(LEFT + Math.max(passing, breaking) + 5, y + 9, row[name], ' font-size="10"'),
      ];
    });
    return [renderText(LEFT - 10, top + 22, row.project, ' text-anchor="end"'), ...bars];
  });
  const legend = hooks.flatMap(([name, colour], hookIndex) => [
    renderBar(LEFT + hookIndex * 110, 8, 11, 11, colour),
    renderText(LEFT + hookIndex * 110 + 16, 18, name),
  ]);
  const totalHeight = TOP + groups.length * height;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${totalHeight}" font-family="sans-serif" font-size="12">`,
    renderBar(0, 0, WIDTH, totalHeight, "#fff"),
    ...legend,
    renderText(
      LEFT,
      36,
      "Milliseconds for a passing (dark) / breaking (light) edit. Each project has its own scale.",
    ),
    ...groups.flat(),
    "</svg>\n",
  ].join("\n");
}
