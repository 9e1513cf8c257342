import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["present/templates/**"], languageOptions: { globals: globals.node } },
  {
    // The replay page, and the callbacks that the browser test runs inside it.
    files: ["present/templates/**", "tests/browser/**"].map((folder) => `${folder}/*.{js,mjs}`),
    languageOptions: { globals: globals.browser },
  },
  {
    // A solution is a plain script that defines `solution` for the site to call.
    files: ["tests/{blind,solutions,toolchains}/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] },
  },
];
