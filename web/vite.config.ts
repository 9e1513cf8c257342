import { type Plugin, defineConfig } from "vite";
import { parse } from "yaml";

/** The page needs its own words before the engine has come, and when it cannot come. */
const catalogues: Plugin = {
  name: "catalogues",
  transform: (text, file) =>
    file.endsWith(".yml") ? `export default ${JSON.stringify(parse(text))}` : null,
};

export default defineConfig({
  base: "./",
  // GitHub sets this where it builds the page, which can then say where the command comes from.
  envPrefix: "GITHUB_REPOSITORY",
  plugins: [catalogues],
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, modulePreload: { polyfill: false } },
});
