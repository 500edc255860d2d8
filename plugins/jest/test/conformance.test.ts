import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { createBabelSample, createTsJestSample } from "./samples.ts";

defineConformanceTests("jest 29 with babel-jest", createBabelSample("previous"));
defineConformanceTests("jest 30 with ts-jest", createTsJestSample("current"));
if (isThorough)
  defineConformanceTests("jest 29 with ts-jest", createTsJestSample("previous", 2), {
    toolchain: "previous",
  });
