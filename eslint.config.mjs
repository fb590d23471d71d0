import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Forbids, in `files`, the imports that would make data flow backwards through the layers. */
const layer = (files, forbidden) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ group: forbidden, message: "See the layers in docs/architecture.md." }] },
    ],
  },
});

const folders = (...names) => names.map((name) => `**/${name}/**`);
const HOSTS = ["vscode", "node:*", ...folders("editor", "cli", "panel", "process", "worker")];
const ABOVE_PUZZLES = [...HOSTS, ...folders("analysis")];

export default defineConfig(
  { ignores: ["dist", ".cache", "test/fixtures"] },
  eslint.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.*.json", "src/*/tsconfig.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unnecessary-condition": [
        "error",
        { allowConstantLoopConditions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  layer(["src/**"], ["vscode"]),
  layer(["src/editor/**"], ["node:*", ...folders("cli")]),
  layer(["src/panel/**"], ["vscode", "node:*", ...folders("editor", "cli", "process")]),
  layer(["src/analysis/**"], HOSTS),
  layer(["src/debugging/**", "src/puzzles/**"], ABOVE_PUZZLES),
  layer(["src/puzzles/beam/**"], [...ABOVE_PUZZLES, ...folders("guard")]),
  layer(["src/puzzles/guard/**"], [...ABOVE_PUZZLES, ...folders("beam")]),
  layer(["src/grid/**"], [...ABOVE_PUZZLES, ...folders("puzzles", "debugging")]),
);
