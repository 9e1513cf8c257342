// Serves web/dist from a folder of a plain host on localhost, and starts a browser for it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { WAIT_MS, listen, onPath } from "./tools.mjs";
import { launchWebKit } from "./webkit.mjs";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export const launch = (...args) => chromium.launch({ executablePath: onPath("chromium"), args });

/** `sent` lists each file that is served. Those that match `broken` are not found. */
export async function serve() {
  assert.ok(existsSync(join(ROOT, "web/dist")), "this needs `npm run build` first");
  const site = { sent: [], broken: undefined };
  const { origin } = await listen(({ url }, response) => {
    const path = join(ROOT, "web/dist", url.slice(FOLDER.length).split("?")[0] || "index.html");
    if (!url.startsWith(FOLDER) || !existsSync(path) || site.broken?.test(url)) {
      return response.writeHead(404).end();
    }
    site.sent.push(path);
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  return Object.assign(site, { url: origin + FOLDER });
}

export const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);

/** A page in a new profile. `before` runs ahead of the page's own scripts. */
export async function visit(browser, url, { before, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    viewport: { width: 1280, height: 900 },
    ...options,
  });
  context.setDefaultTimeout(WAIT_MS);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The page of the browser that `FEWEST_BROWSER` names, or else of Chromium. */
export async function launchEither() {
  if (process.env.FEWEST_BROWSER === "webkit") return launchWebKit();
  const browser = await launch();
  return { page: await visit(browser, "about:blank"), close: () => browser.close() };
}
