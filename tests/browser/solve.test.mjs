// The second screen of web/dist, in Chromium and in WebKit.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchEither, read, serve } from "./support/site.mjs";
import { until } from "./support/tools.mjs";
import { choose, click, count, drag, fill, press, shows, text, value } from "./support/user.mjs";

const [{ page, close }, site] = await Promise.all([launchEither(), serve()]);
after(close);

const ONE_PAIR = "#v1/cards/1001-0000-0000-0000/0.0";
const OPEN_MAP = "#v1/robot/0000-0000-0000-0000/0.0.h/3.3";
const SAMPLE_MAP = "#v1/robot/00011-00010-01011-11001-00000/0.0.h/4.4";
const THREE_CARDS = "[[1,1,2,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0";
const STATUS = ".game [role=status]";

const follow = (hash) => page.evaluate((hash) => void (location.hash = hash), hash);
// WebKit's own Back button skips an entry that a script has made.
const go = (steps) => page.evaluate((steps) => history.go(steps), steps);
const address = () => page.evaluate(() => location.hash);
const addressIs = (hash) => until(async () => assert.equal(await address(), hash));
const answer = () => text(page, "#answer");
const board = () => value(page, "#board-text");
const cell = (row, col) => RegExp(`^Row ${row}, column ${col}:`);
const marked = () => page.evaluate(() => document.querySelector(".grid .fault")?.ariaLabel);

/** On a first visit, from the other screen. */
async function open(hash) {
  await page.goto(site.url);
  await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
  await page.reload();
  await follow(hash);
  await until(async () => assert.ok(await count(page, ".grid button")));
}

async function keys(...all) {
  for (const key of all) await page.keyboard.press(key);
}

async function drawThreeCards() {
  await press(page, "Clear");
  for (const col of [0, 1, 2]) await press(page, cell(0, col));
}

async function backAndForward() {
  await go(-1);
  await shows(page, "h1", /hidden tests/);
  await go(1);
  await shows(page, "h1", /any board/);
}

test("every known input gets its answer, and its link opens the same", async () => {
  await open("#solve");
  const links = new Map();
  for (const line of read("tests/cli/data/known.jsonl").trim().split("\n")) {
    const { puzzle, answer: expected } = JSON.parse(line);
    await choose(page, "#board-puzzle", puzzle);
    await fill(page, "#board-text", line);
    const words = await answer();
    assert.match(
      words,
      expected === null || expected < 0 ? /^No route/ : RegExp(`: ${expected}$`),
      [line, await board(), await answer(), await count(page, "#notice")].join("\n"),
    );
    links.set(new URL(await text(page, "#share code")).hash, words);
  }
  for (const [link, words] of links) {
    await follow(link);
    await until(async () => assert.equal(await answer(), words));
  }
});

test("a failure of the engine leaves no answer of the last board", async () => {
  await open(ONE_PAIR);
  await page.evaluate(() => void (TextDecoder.prototype.decode = () => BigInt("no number")));
  await fill(page, "#board-text", THREE_CARDS);
  assert.equal(await answer(), "");
  assert.equal(await count(page, "#share code, #moves li"), 0);
  assert.equal(await count(page, "#notice"), 1);
});

test("a pasted board chooses its puzzle, and a bad one is explained as text", async () => {
  await open("#solve");
  await fill(page, "#board-text", "00011\n00010\n01011\n11001\n00000");
  assert.equal(await answer(), "Fewest seconds: 7");
  assert.equal(await count(page, "#moves li"), 7);
  await fill(page, "#board-text", "[[0,0],[0,<b>]]");
  assert.match(await answer(), /\[\[0,0\],\[0,<b>\]\]/);
  await fill(page, "#board-text", `${"0".repeat(129)}\n`.repeat(129));
  assert.match(await answer(), /up to 128x128/);
  await fill(page, "#board-text", "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]");
  assert.match(await answer(), /no cursor[^-]*$/);
});

for (const side of [5, 100]) {
  test(`a map of side ${side} with a 2 in it is told of that cell`, async () => {
    await open("#solve");
    const line = (row) => Array.from({ length: side }, (_, col) => (row === 3 ? col % 3 : 0));
    const rows = Array.from({ length: side }, (_, row) => line(row).fill(0, 3));
    rows[1].fill(1, 2);
    await fill(page, "#board-text", JSON.stringify(rows));
    assert.match(
      await answer(),
      /^`2` in row 3, column 2 is not a map cell \(0 is free, 1 is a wall\)\n/,
    );
    assert.equal(await value(page, "#board-puzzle"), "robot");
  });
}

test("a card with no partner is named by its cell, and marked in the grid and the text", async () => {
  await open("#solve");
  await fill(
    page,
    "#board-text",
    "판 = [[1, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 7, 0]], 0, 0",
  );
  assert.match(await answer(), /7 in row 3, column 2 has no partner/);
  assert.equal(await marked(), "Row 3, column 2: card 7, the error is here");
  assert.equal(await text(page, "#answer mark"), "7");
});

test("a pasted answer is mentioned only if it differs", async () => {
  await open("#solve");
  const cards = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]";
  for (const [pasted, words] of [
    [`${cards}\t1\t0\t15`, /^Fewest keys: 14\s+.* 15\./],
    [`입력값 〉 ${cards}, 1, 0\n기댓값 〉 13`, /^Fewest keys: 14\s+.* 13\./],
    [`{"board":${cards},"answer":12,"r":1,"c":0}`, /^Fewest keys: 14\s+.* 12\./],
    [`${cards}, 1, 0, 14`, /^Fewest keys: 14$/],
    [`${cards}, 1, 0`, /^Fewest keys: 14$/],
    ["000\n000\n001\ngoal: 0, 2", /^Fewest seconds: 1$/],
  ]) {
    await fill(page, "#board-text", pasted);
    assert.match(await answer(), words);
  }
});

test("links of version 1 open, and others are refused with the reason", async () => {
  await open("#solve");
  for (const [hash, words] of [
    ["#v1/cards/12.0.12./0.0", /^Fewest keys: 3$/],
    ["#v1/cards/1003-2000-0002-3010/1.0", /^Fewest keys: 14$/],
    [SAMPLE_MAP, /^Fewest seconds: 7$/],
    ["#v1/robot/000-000-000/0.2.v/2.0", /^Fewest seconds: 3$/],
  ]) {
    await follow(hash);
    await shows(page, "#answer", words);
    assert.equal(await text(page, "#share code"), site.url + hash);
  }
  await follow("#v2/cards/1");
  await shows(page, "#notice", /newer version/);
  await follow("#v1/cards/1003-20");
  await shows(page, "#notice", /cut short/);
});

test("a link opens though a sentence goes on after it", async () => {
  for (const end of [".", ")", ")에서"]) {
    await open(ONE_PAIR + end);
    assert.equal(await answer(), "Fewest keys: 3");
  }
});

test("a broken link keeps its address and shows no answer, and a good one ends the alert", async () => {
  await open("#v1/cards/1003-20");
  await shows(page, "#notice", /cut short/);
  assert.equal(await count(page, "#answer"), 0);
  await follow(ONE_PAIR);
  await shows(page, "#answer", /^Fewest keys: 3$/);
  assert.equal(await count(page, "#notice"), 0);
  await go(-1);
  await shows(page, "#notice", /cut short/);
  assert.equal(await address(), "#v1/cards/1003-20");
});

test("an unfinished drawing and a mistyped paste survive Back and Forward", async () => {
  await open(ONE_PAIR);
  await drawThreeCards();
  await backAndForward();
  assert.equal(await board(), THREE_CARDS);
  await fill(page, "#board-text", "[[1,1],[0");
  await addressIs("#solve");
  await follow(SAMPLE_MAP);
  await shows(page, "#answer", /: 7$/);
  await go(-1);
  await shows(page, "#answer", /not closed/);
  assert.equal(await board(), "[[1,1],[0");
});

test("a game survives Back and Forward, and a reload", async () => {
  await open(ONE_PAIR);
  await press(page, "Play it");
  await keys("ArrowDown", "ArrowDown", "ArrowRight");
  await backAndForward();
  await shows(page, STATUS, /^moves 3/);
  await page.reload();
  await shows(page, STATUS, /^moves 3[^]*2,1/);
});

test("an unfinished drawing is there again after the other puzzle", async () => {
  await open("#solve");
  await drawThreeCards();
  await choose(page, "#board-puzzle", "robot");
  await choose(page, "#board-puzzle", "cards");
  await press(page, cell(0, 3));
  assert.equal(await board(), THREE_CARDS.replace("2,0", "2,2"));
});

test("a click replaces no text that cannot be read, and leaves a way back to any other", async () => {
  await open("#solve");
  await fill(page, "#board-text", "[[1,1],[0");
  await click(page, "#drawing");
  assert.equal(await board(), "[[1,1],[0");

  const pasted = "board = [[1, 0], [0, 0]], 0, 0  # mine";
  await fill(page, "#board-text", pasted);
  await press(page, cell(1, 1));
  assert.equal(await board(), "[[1,0],[0,1]], 0, 0");
  await press(page, /^Earlier versions/);
  await press(page, /# mine$/);
  assert.equal(await board(), pasted);
});

test("walls are drawn by a quick drag or by keys, and the ends can be moved", async () => {
  await open(OPEN_MAP);
  await drag(page, cell(2, 0), cell(2, 3));
  await shows(page, "#answer", /^No route/);
  await page.evaluate(() => document.querySelector(".grid :nth-child(11)").focus());
  await keys("ArrowRight", "Space");
  for (const name of ["Robot", cell(0, 0), "Goal", cell(1, 2)]) await press(page, name);
  await addressIs("#v1/robot/0000-0000-1110-0000/0.0.v/1.2");
  assert.equal(await answer(), "Fewest seconds: 2");
});

test("the robot and the goal stay where they are when the map is resized", async () => {
  await open("#v1/robot/0000-0000-0000-0000/2.1.v/0.3");
  await choose(page, "#side", "5");
  await addressIs("#v1/robot/00000-00000-00000-00000-00000/2.1.v/0.3");
  await choose(page, "#side", "3");
  await addressIs("#v1/robot/000-000-000/1.1.v/0.2");
});

for (const hash of [OPEN_MAP, "#v1/robot/0000-0000-0000-0000/0.1.v/3.3"]) {
  test(`a wall that is drawn on the robot is seen, and can be taken away: ${hash}`, async () => {
    await open(hash);
    const look = () =>
      page.evaluate(
        () => getComputedStyle(document.querySelector(".grid :nth-child(2)")).background,
      );
    const before = await look();
    await press(page, cell(0, 1));
    assert.notEqual(await look(), before);
    assert.equal(await marked(), "Row 0, column 1: wall, robot, the error is here");
    await press(page, cell(0, 1));
    assert.match(await answer(), /^Fewest seconds/);
  });
}

test("a hundred quick changes do not use up those that Safari allows of the address", async () => {
  await open(OPEN_MAP);
  const calls = await page.evaluate(() => {
    let calls = 0;
    const { replaceState } = history;
    history.replaceState = (...all) => (calls++, replaceState.apply(history, all));
    for (let turn = 0; turn < 101; turn++) document.querySelector(".grid :nth-child(6)").click();
    return calls;
  });
  assert.equal(calls, 0);
  await addressIs(OPEN_MAP.replace("-0000", "-0100"));
});

test("the player's keys work after a click on one of its buttons", async () => {
  await open(SAMPLE_MAP);
  await press(page, "Step forward");
  await keys("ArrowRight");
  await shows(page, "#count", /^2 \/ 7$/);
});

test("cards are played by keys, and Enter flips after a click on undo", async () => {
  await open(ONE_PAIR);
  await press(page, "Play it");
  await keys("Enter", "ArrowDown", "u", "Control+ArrowRight", "ArrowDown");
  await press(page, "undo");
  await keys("Enter");
  await shows(page, STATUS, /^moves 3[^]*✓/);
});

test("Alt with an arrow is left to the browser", async () => {
  await open(ONE_PAIR);
  await press(page, "Play it");
  await keys("Alt+ArrowRight", "ArrowDown");
  await shows(page, STATUS, /^moves 1[^]*down to 1,0/);
});

test("the robot is played by buttons, and a wall costs no move", async () => {
  await open(SAMPLE_MAP);
  for (const name of ["Play it", "up"]) await press(page, name);
  await shows(page, STATUS, /^moves 0[^]*leave/);
  for (const name of ["cw@0,0", "restart", "hint"]) await press(page, name);
  await shows(page, STATUS, /Hint: .* \(7 moves to go\)/);
  await keys(..."h".repeat(13));
  await shows(page, STATUS, /^moves 7[^]*hints: 7/);
});

test("hints are not counted after a restart", async () => {
  await open(ONE_PAIR);
  await press(page, "Play it");
  await keys("h", "r", "Enter", "Control+ArrowRight", "Enter");
  await shows(page, STATUS, /✓ Finished in 3 moves, the fewest possible/);
});

test("one's own moves are listed as text, with every wasted one", async () => {
  await open(ONE_PAIR);
  await press(page, "Play it");
  await keys(...Array(7).fill("ArrowUp"), "Enter", "Control+ArrowRight", "Enter");
  await shows(page, STATUS, /Finished in 10 moves/);
  const list = await text(page, '[aria-label="Your moves"]');
  assert.equal(list.match(/wasted 1; better: enter/g).length, 7);
  assert.match(list, /ctrl\+right jumps right/);
});
