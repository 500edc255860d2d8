import { expect, test } from "vitest";

const TS = ["// @ts-ignore", "{/* @ts-expect-error: why */}", "// @ts-nocheck"];

test.each([
  [
    "ruff",
    ["import a  # noqa: F401", "#NOQA", "# ruff: noqa", "# ruff: disable[E501]", "# isort: skip_file"],
    ["noqa = 1", "# ruff: enable[E501]"],
  ],
  [
    "eslint",
    ["// eslint-disable-next-line a", '/* eslint no-var: "off" */', "/* global a */"],
    ["/* eslint-enable */", "// eslint is slow"],
  ],
  ["typescript", TS, ["// @ts-check"]],
  ["jest", TS, ["// @ts-check"]],
  ["go", ["//go:build ignore", "// +build ignore"], ["//go:build linux", "//go:build !ignore"]],
  [
    "dotnet-xunit",
    ["#pragma warning disable CS0168", '[assembly: SuppressMessage("a", "b")]', "#nullable disable"],
    ["#pragma warning restore CS0168"],
  ],
])("%s recognizes its suppression comments", async (name, suppressions, otherLines) => {
  const { checks } = (await import(`../../plugins/${name}/src/index.ts`)).default;
  for (const { silencers } of checks.filter(({ kind }) => kind !== "format"))
    expect([...suppressions, ...otherLines].filter((line) => silencers.comment.test(line))).toEqual(
      suppressions,
    );
});
