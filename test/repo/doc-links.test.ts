import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPO_ROOT } from "../support/repo.ts";

const listDirectory = (directory) =>
  readdirSync(join(REPO_ROOT, directory)).map((name) => `${directory}/${name}`);
const readProse = (path) => readFileSync(join(REPO_ROOT, path), "utf8").replace(/^```[^]*?^```/gm, "");

/** Returns the anchors that GitHub generates for the headings of the page at `path`. */
function readAnchors(path) {
  return [...readProse(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function isLinkValid({ page, target }) {
  const [file, anchor] = target.split("#");
  const path = file ? join(dirname(page), file) : page;
  return existsSync(join(REPO_ROOT, path)) && (anchor === undefined || readAnchors(path).includes(anchor));
}

test("every relative link in the documentation points to an existing file and heading", () => {
  const pages = [
    ...listDirectory("."),
    ...listDirectory("docs"),
    ...listDirectory("plugins").map((directory) => `${directory}/README.md`),
  ].filter((path) => path.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...readProse(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, target]) => ({ page, target })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((link) => !isLinkValid(link))).toEqual([]);
});
