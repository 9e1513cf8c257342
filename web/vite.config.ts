import { Marked } from "marked";
import { type Plugin, defineConfig } from "vite";
import { parse } from "yaml";

/** The page needs its own words before the engine has come, and when it cannot come. */
const catalogues: Plugin = {
  name: "catalogues",
  transform: (text, file) =>
    file.endsWith(".yml") ? `export default ${JSON.stringify(parse(text))}` : null,
};

/** A lesson becomes its HTML. The other files that it links to are in the repository alone. */
const lessons: Plugin = {
  name: "lessons",
  transform(text, file) {
    if (!file.endsWith(".md")) return null;
    const [repository, pictures] = [process.env.GITHUB_REPOSITORY, [] as string[]];
    const marked = new Marked().use({
      renderer: {
        image: ({ href, text }) => `<img alt="${text}" src="@picture${pictures.push(href)}@">`,
        link({ href, tokens }) {
          const words = this.parser.parseInline(tokens);
          const { pathname, hash } = new URL(href, "file:///docs/learn/");
          const url = `https://github.com/${repository}/blob/HEAD${pathname}${hash}`;
          return repository ? `<a href="${url}">${words}</a>` : `${words} (${pathname.slice(1)})`;
        },
      },
    });
    // The line under the title leads to the other language, for which the page has a button.
    const html = JSON.stringify(marked.parse(text.replace(/^\[.*\)$/m, "")));
    const imports = pictures.map((path, at) => `import picture${at + 1} from "${path}?url";`);
    return `${imports.join("")} export default ${html.replace(/@(picture\d+)@/g, '" + $1 + "')}`;
  },
};

export default defineConfig({
  base: "./",
  // GitHub sets this where it builds the page, which can then say where the command comes from.
  envPrefix: "GITHUB_REPOSITORY",
  plugins: [catalogues, lessons],
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, modulePreload: { polyfill: false } },
});
