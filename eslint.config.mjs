import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", ".tools/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["{packages,plugins,apps}/*/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["{packages,plugins,apps}/*/src/**/*.ts"],
    ignores: ["apps/ui/", "packages/hosts/", "packages/plugin/src/{conformance,debug}/"].map(
      (path) => `${path}**`,
    ),
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "CatchClause[param=null]",
          "CallExpression[callee.property.name='catch'] > ArrowFunctionExpression[params.length=0]",
        ].map((selector) => ({ selector, message: "Pass a discarded error to logDiscardedError." })),
      ],
    },
  },
);
