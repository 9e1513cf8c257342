import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/target/", "web/dist/", "web/generated/"] },
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["web/**/*.ts"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["present/templates/**"], languageOptions: { globals: globals.node } },
  {
    // The replay page, and the callbacks that tests and benchmarks run inside a page.
    files: ["present/templates/*.js", "tests/browser/**/*.mjs", "benches/*.mjs", "tools/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  {
    // A solution is a plain script that defines `solution` for the site to call.
    files: ["examples/*.js", "tests/{blind,solutions,toolchains}/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] },
  },
];
