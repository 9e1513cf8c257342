// Drives the replay page and picture in Chromium. After `cargo test` and `npm ci`:
//
//     node --test tests/browser/replay.test.mjs

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { launch } from "./support/site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const CARDS = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0";
const ROBOT = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
const ROBOT_MOVES = "right ccw@0,2 down down down cw@4,2 right";

const fewest =
  process.env.FEWEST ?? fileURLToPath(new URL("../../target/debug/fewest", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "fewest-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Saves a replay and opens it for `check`. It may log nothing, and load nothing but itself.
 * @param {string} name
 * @param {string[]} args
 * @param {(page: Page) => Promise<void>} check
 */
async function visit(name, args, check) {
  const file = join(folder, name);
  const language = args.includes("--lang") ? [] : ["--lang", "en"];
  const run = spawnSync(fewest, ["replay", ...args, ...language, "--out", file]);
  assert.ok(run.status === 0 || run.status === 1, `${run.error ?? run.stderr}`);
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  /** @type {string[]} */
  const events = [];
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  page.on("request", (request) => events.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await check(page);
  assert.deepEqual(events, [page.url()]);
  await page.close();
}

/**
 * Waits until the page rests after `count` moves, with the slider and the list in agreement.
 * @param {Page} page
 * @param {number} count
 */
async function restsAt(page, count) {
  await page.locator("#count", { hasText: new RegExp(`^${count} /`) }).waitFor();
  await page.locator("#stage[aria-busy=false]").waitFor({ state: "attached" });
  assert.equal(await page.inputValue("#slider"), String(count));
  assert.equal(await page.locator("[aria-current]").count(), Math.min(count, 1));
  if (count > 0) assert.equal(await page.getAttribute("[aria-current]", "value"), String(count));
}

/**
 * Where the middle of an element is drawn, as "row,col" of the board.
 * @param {Page} page
 * @param {string} selector
 */
function cellOf(page, selector) {
  return page.$eval(selector, (element) => {
    const box = element.getBoundingClientRect();
    const board = /** @type {SVGGraphicsElement} */ (element.closest("#scene"));
    const middle = new DOMPoint(box.left + box.width / 2, box.top + box.height / 2);
    const place = middle.matrixTransform(board.getScreenCTM()?.inverse());
    return [place.y, place.x].map((units) => Math.round(units / 10 - 5) / 10 + 0).join();
  });
}

/** @param {Page} page */
async function robotCells(page) {
  return [await cellOf(page, ".hub"), await cellOf(page, ".hub + .hub")].sort();
}

/**
 * How many cards show their backs, and how many their faces.
 * @param {Page} page
 */
function cardsShowing(page) {
  const count = (/** @type {Element[]} */ sides) =>
    sides.filter((side) => side.getBoundingClientRect().width > 10).length;
  return Promise.all([page.$$eval(".back", count), page.$$eval(".face", count)]);
}

test("buttons and keys step back and forth as cards flip and vanish", () =>
  visit("cards.html", ["cards", CARDS, "--moves", "enter down ctrl+right enter"], async (page) => {
    await restsAt(page, 0);
    assert.deepEqual(await cardsShowing(page), [6, 0]);
    await page.click("#next");
    await restsAt(page, 1);
    assert.deepEqual(await cardsShowing(page), [5, 1]);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await restsAt(page, 4);
    assert.deepEqual(await cardsShowing(page), [4, 0]);
    assert.equal(await cellOf(page, "g > .cursor"), "2,3");
    await page.click("#back");
    await page.keyboard.press("ArrowLeft");
    await restsAt(page, 2);
    assert.equal(await cellOf(page, "g > .cursor"), "2,0");
  }));

test("play pauses and resumes, and ends on the cleared board", () =>
  visit("cards.html", ["cards", CARDS], async (page) => {
    await page.keyboard.press("-");
    await page.keyboard.press("Space");
    await page.click("#pause");
    await page.locator("#play").waitFor();
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await restsAt(page, 14);
    assert.deepEqual(await cardsShowing(page), [0, 0]);
    assert.match(await page.innerText("#verdict"), /Finished in 14 moves/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }));

test("the slider, the list, Home and End put the robot where the rules do", () =>
  visit("robot.html", ["robot", ROBOT, "--moves", ROBOT_MOVES], async (page) => {
    await page.fill("#slider", "5");
    await restsAt(page, 5);
    assert.deepEqual(await robotCells(page), ["3,2", "4,2"]);
    await page.click("li:nth-child(2)");
    await restsAt(page, 2);
    assert.deepEqual(await robotCells(page), ["0,2", "1,2"]);
    assert.equal(await cellOf(page, ".sweep"), "0.5,1.5");
    await page.keyboard.press("Home");
    await restsAt(page, 0);
    await page.keyboard.press("End");
    await restsAt(page, 7);
    assert.deepEqual(await robotCells(page), ["4,3", "4,4"]);
  }));

test("a route of 9,000 moves ends on the goal, with the robot and its move in view", () => {
  const weave = execFileSync(fewest, ["gen", "robot", "--kind", "weave", "--size", "100"]);
  return visit("weave.html", ["robot", weave.toString()], async (page) => {
    await page.keyboard.press("End");
    await restsAt(page, JSON.parse(weave.toString()).answer);
    assert.ok((await robotCells(page)).includes("99,99"));
    await page.waitForFunction(() => {
      const box = (/** @type {string} */ name) =>
        document.querySelector(name)?.getBoundingClientRect();
      const [list, move] = [box("#moves"), box("[aria-current]")];
      return list && move && move.top >= list.top && move.bottom <= list.bottom;
    });
    const view = await page.locator("#stage > svg").first().boundingBox();
    const robot = await page.locator("g > .robot").boundingBox();
    assert.ok(view && robot && robot.x < view.x + view.width && robot.y < view.y + view.height);
  });
});

test("half way through a turn in the picture, the pivot has not moved", () =>
  visit("robot.svg", ["robot", ROBOT, "--moves", ROBOT_MOVES], async (page) => {
    await page.$eval("svg", (/** @type {SVGSVGElement} */ picture) => {
      picture.pauseAnimations();
      picture.setCurrentTime(3.3);
    });
    assert.deepEqual(await robotCells(page), ["0,2", "0.7,1.3"]);
  }));

test("a file name with markup in it is shown as text", () => {
  const name = `<img src=a onerror="console.log('&')">.txt`;
  writeFileSync(join(folder, name), ROBOT);
  return visit("named.html", ["robot", join(folder, name)], async (page) => {
    assert.equal(await page.textContent("#source"), name);
    assert.ok((await page.title()).startsWith(name));
  });
});

test("each wasted move is marked in the list and on the board, and has a link", () =>
  visit("waste.html", ["robot", ROBOT, "--moves", `right left ${ROBOT_MOVES}`], async (page) => {
    await page.click("#wasted a");
    await restsAt(page, 2);
    assert.equal(await page.innerText("#move"), "left");
    assert.equal(await page.innerText("#remark"), "wasted 2; better: ccw@0,2");
    await page.click("li small");
    assert.deepEqual(await page.locator("li.lost").allTextContents(), [
      "leftwasted 2; better: ccw@0,2",
    ]);
    await page.keyboard.press("End");
    await restsAt(page, 9);
    assert.equal(await page.textContent(".waste[data-move] text"), "+2");
    assert.equal(await cellOf(page, ".waste[data-move]"), "0.2,1");
    await page.click(".waste[data-move]");
    await restsAt(page, 2);
  }));

test("a link to a move opens the page at that move", () =>
  visit("link.html", ["robot", ROBOT, "--moves", `right left ${ROBOT_MOVES}`], async (page) => {
    const opened = await browser.newPage();
    await opened.goto(page.url() + (await page.getAttribute("#wasted a", "href")));
    await restsAt(opened, 2);
    await opened.close();
  }));

test("the keys keep their meaning after a click on a button or the choice of a speed", () =>
  visit("keys.html", ["robot", ROBOT], async (page) => {
    await page.focus("#speed");
    await page.selectOption("#speed", "16");
    await page.keyboard.press("ArrowRight");
    await restsAt(page, 1);
    assert.equal(await page.inputValue("#speed"), "16");
    await page.click("#first");
    await page.keyboard.press("Space");
    await restsAt(page, 7);
    await page.focus("#back");
    await page.keyboard.press("Space");
    await restsAt(page, 6);
  }));

for (const language of ["en", "ko"]) {
  const args = ["robot", ROBOT, "--moves", `down up ${ROBOT_MOVES}`, "--lang", language];
  test(`on a small phone, either way up, the board and the buttons fit (${language})`, () =>
    visit("phone.html", args, async (page) => {
      for (const [width = 0, height = 0] of [
        [320, 640],
        [568, 320],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        for (const selector of ["#stage > svg", "#first svg", "#play svg", "#speed"]) {
          const box = await page.locator(selector).boundingBox();
          assert.ok(box && box.width >= 24 && box.height >= 24, selector);
          assert.ok(box.x + box.width <= width && box.y + box.height <= height, selector);
        }
      }
    }));
}

test("the Korean page explains a turn's name, and the legend has walls", () =>
  visit("ko.html", ["robot", ROBOT, "--lang", "ko"], async (page) => {
    assert.match(await page.innerText("#notation"), /cw@R,C.*축.*시계.*ccw@R,C.*반시계/);
    assert.match(await page.innerText("#legend"), /벽/);
  }));

test("on a laptop the controls are in view, with two panels and much said above them", () => {
  const args = ["robot", `${"0".repeat(40)}\n`.repeat(40), "--moves", "right left ".repeat(60)];
  return visit("laptop.html", args, async (page) => {
    for (const [width = 0, height = 0] of [
      [800, 768],
      [1280, 768],
      [1280, 860],
    ]) {
      await page.setViewportSize({ width, height });
      const box = await page.locator("#controls").boundingBox();
      assert.ok(box && box.y + box.height <= height, `${box?.y} of ${height}`);
    }
  });
});

test("an illegal move has a link and a remark, as a wasted one has", () =>
  visit("illegal.html", ["robot", ROBOT, "--moves", "right up"], async (page) => {
    assert.equal(await page.textContent("li.lost"), "up✗ illegal move");
    await page.click("#illegal a");
    await restsAt(page, 2);
    assert.equal(await page.innerText("#remark"), "✗ illegal move");
  }));

for (const [args, expected] of [
  [
    ["cards", "[[1,1]], 0, 0"],
    ["cursor", "arrow", "flip order"],
  ],
  [
    ["cards", "[[1,0,1]], 0, 0", "--moves", "ctrl+right"],
    ["cursor", "Ctrl+arrow", "moves wasted"],
  ],
  [
    ["robot", "[[0,0,0]]"],
    ["robot", "route", "goal"],
  ],
]) {
  test(`the legend lists what is drawn, and no more: ${args.join(" ")}`, () =>
    visit("legend.html", args, async (page) => {
      assert.deepEqual(await page.locator("#legend span").allInnerTexts(), expected);
    }));
}

test("the order of flips starts at 1 after a mismatch", () => {
  const moves = "enter right enter enter right enter left left enter ctrl+right enter";
  return visit("order.html", ["cards", "[[1,2,2,1]], 0, 0", "--moves", moves], async (page) => {
    const badges = page.locator("#scene > g > .badge-number");
    assert.deepEqual(await badges.allTextContents(), ["3", "1", "2", "4"]);
  });
});

/**
 * How much of each stretch of the route is not yet drawn as travelled, from 0 to 1.
 * @param {Page} page
 */
function trailAhead(page) {
  return page.$$eval(".trail", (paths) =>
    paths
      .map((path) => getComputedStyle(path))
      .map((style) => parseFloat(style.strokeDashoffset) / parseFloat(style.strokeDasharray)),
  );
}

test("on a long route the part travelled is drawn over", () =>
  visit("long.html", ["robot", `[[${"0,".repeat(602)}]]`], async (page) => {
    await page.fill("#slider", "300");
    await restsAt(page, 300);
    assert.deepEqual(
      (await trailAhead(page)).map((share) => share.toFixed(1)),
      ["0.0", "0.5", "1.0"],
    );
  }));

for (const media of /** @type {const} */ ([{ media: "print" }, { reducedMotion: "reduce" }])) {
  test(`with ${JSON.stringify(media)} the picture stands still on the whole route`, () =>
    visit("still.svg", ["robot", ROBOT, "--moves", ROBOT_MOVES], async (page) => {
      await page.emulateMedia(media);
      const looks = [];
      for (const seconds of [0, 3.3, 6]) {
        await page.$eval(
          "svg",
          (/** @type {SVGSVGElement} */ picture, time) => {
            picture.pauseAnimations();
            picture.setCurrentTime(time);
          },
          seconds,
        );
        assert.deepEqual(await trailAhead(page), [0]);
        assert.deepEqual(await robotCells(page), ["0,0", "0,1"]);
        looks.push((await page.screenshot()).toString("base64"));
      }
      assert.equal(new Set(looks).size, 1);
    }));
}
