import { DEPENDENCY_FILES } from "@afteredit/plugin/node";

const TOOL_CONFIGS = [
  "jest.config.*",
  "babel.config.*",
  ".babelrc*",
  ".swcrc",
  "tsconfig*.json",
  ".browserslistrc",
];

export const CONFIG_GLOBS = [...TOOL_CONFIGS, ...DEPENDENCY_FILES];

export const TOOL_CONFIG_NAMES = new RegExp(
  `^(${TOOL_CONFIGS.join("|").replaceAll(".", "\\.").replaceAll("*", ".*")})$`,
);
