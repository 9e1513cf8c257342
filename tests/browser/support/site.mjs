// Serves web/dist from a folder of a plain host on localhost, and drives it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const WAIT_MS = 120_000;

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export function launch(...args) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  assert.ok(executablePath, "this needs chromium on PATH");
  return chromium.launch({ executablePath, args });
}

export async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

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

export async function paste(page, code) {
  const editor = page.locator(".cm-content");
  await editor.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData.setData("text/plain", text);
    element.dispatchEvent(event);
  }, code);
}

/** Waits for the end of the running check. */
export async function result(page) {
  const report = page.locator("#report[data-verdict]");
  await report.waitFor({ state: "attached" });
  return report.evaluate(({ dataset, innerText }) => {
    return { ...dataset, places: JSON.parse(dataset.places), text: innerText };
  });
}

export async function check(page, code) {
  if (code !== undefined) await paste(page, code);
  await page.click("#check");
  return result(page);
}
