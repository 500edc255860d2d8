import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { PARCELS_SAMPLE, useSharedBuildCache } from "./support.ts";

const editSample = (file, from, to) => ({ [file]: PARCELS_SAMPLE[file].replace(from, to) });
const quoteTest = { file: "quote/quote_test.go", line: 14 };

defineConformanceTests("go", {
  plugin: getPluginPath("go"),
  install: useSharedBuildCache,
  entry: "rates/rates_test.go",
  files: PARCELS_SAMPLE,
  edits: [
    {
      name: "a rate that only a dependent package tests",
      files: editSample("rates/rates.go", "400", "500"),
      breaks: quoteTest,
    },
    { name: "test data", files: editSample("quote/testdata/one-kilo.txt", "6", "7"), breaks: quoteTest },
    {
      name: "a deleted embedded file",
      files: { "quote/currency.txt": null },
      breaks: { file: "quote/quote.go", line: 11 },
    },
    {
      name: "a wrong format verb",
      files: editSample("quote/quote.go", "%s", "%d"),
      breaks: { file: "quote/quote.go", line: 17 },
    },
    { name: "a new file", files: { "rates/more.go": 'package rates\n\nimport "os"\n\nvar _ = os.Args\n' } },
    {
      name: "go.mod",
      files: { "go.mod": `${PARCELS_SAMPLE["go.mod"]}nonsense\n` },
      breaks: { file: "go.mod", line: 4 },
    },
  ],
  // Go rejects such a name as a package directory or as the start of a file name.
  oddPath: (name) => ({
    files: { [`rates/a${name}.go`]: "package rates\n\nvar _ = missing\n" },
    breaks: { file: `rates/a${name}.go`, line: 3 },
  }),
  unchecked: { "rates/other.go": "//go:build never\n\npackage rates\n\nvar _ = missing\n" },
  crash: "go",
});
