// The second screen of web/dist, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, read, serve, visit } from "./support/site.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close());

const shared = await visit(browser, "about:blank", { hasTouch: true });

async function open(hash) {
  await shared.goto("about:blank");
  await shared.goto(site.url + hash);
  await shared.locator("#answer > *").waitFor();
  return shared;
}

// `page.url()` learns of a replaced address only a moment later.
const address = (page) => page.evaluate(() => location.href);
const answer = (page) => page.innerText("#answer");
const cell = (page, row, col) => page.getByRole("button", { name: `Row ${row}, column ${col}:` });
const status = (page) => page.innerText(".game [role=status]");

test("every known input gets its answer, and its link opens the same", async () => {
  const page = await open("#solve");
  const links = new Map();
  for (const line of read("tests/cli/data/known.jsonl").trim().split("\n")) {
    const { puzzle, answer: expected } = JSON.parse(line);
    await page.selectOption("#board-puzzle", puzzle);
    await page.fill("#board-text", line);
    const words = await answer(page);
    assert.match(
      words,
      expected === null || expected < 0 ? /^No route/ : new RegExp(`: ${expected}$`),
      line,
    );
    links.set(await address(page), words);
  }
  for (const [link, name] of links) {
    await page.goto(link);
    await page.getByRole("heading", { name, exact: true }).waitFor();
  }
});

test("a pasted board chooses its puzzle, and a bad one is explained as text", async () => {
  const page = await open("#solve");
  await page.fill("#board-text", "00011\n00010\n01011\n11001\n00000");
  assert.equal(await answer(page), "Fewest seconds: 7");
  assert.equal(await page.locator("#route #moves li").count(), 7);
  await page.fill("#board-text", "[[0,0],[0,<b>]]");
  assert.match(await answer(page), /\[\[0,0\],\[0,<b>\]\]\n.*\^/);
  await page.fill("#board-text", `${"0".repeat(129)}\n`.repeat(129));
  assert.match(await answer(page), /up to 128x128/);
  await page.selectOption("#board-puzzle", "cards");
  await page.fill("#board-text", "[[1,1],[0,0]]");
  assert.doesNotMatch(await answer(page), /--cursor/);
});

test("links of version 1 open, and others are refused with the reason", async () => {
  for (const [hash, words] of [
    ["#v1/cards/1003-2000-0002-3010/1.0", "Fewest keys: 14"],
    ["#v1/cards/12.0.12./0.0", "Fewest keys: 3"],
    ["#v1/robot/00011-00010-01011-11001-00000/0.0.h/4.4", "Fewest seconds: 7"],
    ["#v1/robot/000-000-000/0.2.v/2.0", "Fewest seconds: 3"],
  ]) {
    const page = await open(hash);
    assert.equal(await answer(page), words);
    assert.equal(await address(page), site.url + hash);
  }
  assert.match(await (await open("#v2/cards/1")).innerText("#notice"), /newer version/);
  assert.match(await (await open("#v1/cards/1003-20")).innerText("#notice"), /cut short/);
});

test("cards are drawn by touch", async () => {
  const page = await open("#solve");
  await page.tap("#clear");
  await cell(page, 0, 1).tap();
  assert.equal(await answer(page), "Place the second card 1.");
  await cell(page, 3, 1).tap();
  assert.equal(await answer(page), "Fewest keys: 4");
  await page.getByRole("button", { name: "Cursor", exact: true }).tap();
  await cell(page, 0, 1).tap();
  assert.equal(await answer(page), "Fewest keys: 3");
});

test("walls are drawn by dragging or by keys, and the ends can be moved", async () => {
  const page = await open("#v1/robot/0000-0000-0000-0000/0.0.h/3.3");
  await cell(page, 2, 0).hover();
  await page.mouse.down();
  for (const col of [1, 2, 3]) await cell(page, 2, col).hover();
  await page.mouse.up();
  assert.match(await answer(page), /^No route/);
  await cell(page, 2, 2).press("ArrowRight");
  await page.keyboard.press("Space");
  assert.match(await address(page), /0000-0000-1110-0000/);
  await page.getByRole("button", { name: "Robot", exact: true }).click();
  await cell(page, 0, 0).click();
  await page.getByRole("button", { name: "Goal", exact: true }).click();
  await cell(page, 1, 2).click();
  assert.match(await address(page), /\/0\.0\.v\/1\.2$/);
  assert.equal(await answer(page), "Fewest seconds: 2");
});

test("cards are played by keys, with undo", async () => {
  const page = await open("#v1/cards/1001-0000-0000-0000/0.0");
  await page.getByRole("button", { name: "Play it" }).click();
  for (const key of ["Enter", "ArrowDown", "u"]) await page.keyboard.press(key);
  assert.match(await status(page), /^moves 1\s+best 3/);
  for (const key of ["Control+ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.match(await status(page), /moves 3[^]*✓/);
});

test("the robot is played by buttons, and a wall costs no move", async () => {
  const page = await open("#v1/robot/00011-00010-01011-11001-00000/0.0.h/4.4");
  const press = (name) => page.locator(".game").getByRole("button", { name, exact: true }).click();
  await page.getByRole("button", { name: "Play it" }).click();
  await press("up");
  assert.match(await status(page), /^moves 0[^]*(off|leave)/);
  await press("cw@0,0");
  await press("restart");
  await press("hint");
  assert.match(await status(page), /Hint: .* \(7 moves to go\)/);
  for (let presses = 1; presses < 14; presses += 1) await press("hint");
  assert.match(await status(page), /^moves 7[^]*hint/i);
});
