// A solution that kills its process. This mostly waits, so it has a file, and runs beside the rest.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launch, serve, visit } from "./support/site.mjs";
import { paste } from "./support/user.mjs";

const site = await serve();

test("JavaScript that fills its heap gives a verdict, and the page and the draft live", async (t) => {
  const small = await launch("--js-flags=--max-old-space-size=128");
  t.after(() => small.close());
  const page = await visit(small, site.url);
  // Playwright gives up a page whose frame has crashed, so a second one listens to it.
  const listener = await page.context().newPage();
  await listener.goto(site.url);
  await paste(
    page,
    "function solution(board) { for (const a = []; ; ) a.push(Array(1e6).fill(0.5)); }",
  );
  await page.evaluate(() => {
    const { dataset } = document.getElementById("report");
    setInterval(() => dataset.verdict && localStorage.setItem("verdict", dataset.verdict), 100);
    document.getElementById("check").click();
  });
  const verdict = await listener.waitForFunction(() => localStorage.verdict, null, {
    polling: 100,
  });
  assert.equal(await verdict.jsonValue(), "memory");
  await listener.reload();
  await listener.getByText("Array(1e6)").waitFor();
});
