import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { restoreNuGetPackages } from "../../../test/support/dotnet.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { editSample, LIBRARY, RATES, SHIPPING_SAMPLE } from "./support.ts";

const sample = {
  plugin: getPluginPath("dotnet-xunit"),
  install: (scratch) => restoreNuGetPackages(scratch),
  entry: RATES,
  files: SHIPPING_SAMPLE,
  edits: [
    {
      name: "a rate",
      files: editSample(RATES, "15m", "16m"),
      breaks: { file: "tests/Shipping.Tests/QuoteTests.cs", line: 22 },
    },
    {
      name: "a renamed member, which only the tests use",
      files: editSample("src/Shipping/Parcel.cs", "Abroad", "Overseas"),
      breaks: { file: "tests/Shipping.Tests/QuoteTests.cs", line: 22 },
    },
    {
      name: "a deleted file",
      files: { "src/Shipping/Label.cs": null },
      breaks: { file: "tests/Shipping.Tests/LabelTests.cs", line: 8 },
    },
    {
      name: "a property",
      files: editSample(
        LIBRARY,
        "</TargetFramework>",
        "</TargetFramework><ImplicitUsings>false</ImplicitUsings>",
      ),
      breaks: { file: RATES, line: 11 },
    },
  ],
  oddPath: (name) => {
    const file = `tests/Shipping.Tests/${name}/${name}.cs`;
    const text = "public class OddTests\n{\n    [Fact] public void Fails() => Assert.Fail();\n}\n";
    return { files: { [file]: text }, breaks: { file, line: 3 } };
  },
  unchecked: { "src/Shipping/Unused.cs": "class Unused;\n" },
  crash: "dotnet",
};

defineConformanceTests("dotnet-xunit", sample, { maxEdits: 1 });
