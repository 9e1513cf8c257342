// What a solution cannot do to the page, and what the page may not blame on it.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, read, serve, visit } from "./support/site.mjs";
import { check, forgetCounterexample, paste, result } from "./support/user.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);
// A short limit ends an endless loop soon, and a long budget lets a busy machine make up its time.
const page = await visit(browser, `${site.url}?time-limit=1.5&budget=100`);
after(() => browser.close());

/** With no counterexample of an earlier test to try first. */
async function fresh(code) {
  await forgetCounterexample(page);
  await paste(page, code);
}

const judgeWorker = () => page.workers().find((worker) => worker.url().startsWith(site.url));

async function judged(code) {
  await fresh(code);
  return check(page);
}

test("nothing runs until Check is pressed", async () => {
  await paste(page, "for (;;);\nfunction solution(board) {}");
  await page.reload();
  await page.getByText("for (;;)").waitFor();
  assert.deepEqual([page.frames().length, page.workers().length], [1, 0]);
});

test("an endless loop in Python is shown at its line, with its last prints", async () => {
  const { verdict, text, places } = await judged(
    "def solution(board):\n    print('begun')\n    while True:\n        try:\n            n = 1\n        except ValueError:\n            pass",
  );
  assert.equal(verdict, "slow");
  assert.match(text, /begun[^]*Where it was stopped[^]*line [3-5]/);
  assert.deepEqual([places[0].kind, places[0].line], ["stopped", 3]);
});

test("a flood of prints gives a verdict, and its end", async () => {
  const { verdict, text } = await judged(
    "function solution(board) { for (let i = 0; ; i++) console.log('line', i); }",
  );
  assert.equal(verdict, "slow");
  assert.match(text, /line \d{5}/);
  assert.ok(text.length < 5000);
});

test("Python that fills its memory on a small input is not excused", async () => {
  const { verdict, text } = await judged(
    "def solution(board):\n    a = []\n    while True:\n        a.append(bytes(600 << 20))",
  );
  assert.equal(verdict, "memory");
  assert.match(text, /keeps adding to a list/);
  assert.doesNotMatch(text, /milder/);
});

test("a new Python process has an empty input, and none of the last one's state", async () => {
  const code =
    "import os, sys\ndef solution(board):\n    sys.calls = getattr(sys, 'calls', 0) + 1 + len(os.read(0, 9))\n    print('call', sys.calls)\n    return 0";
  assert.match((await judged(code)).text, /call 1\b/);
});

test("each Python process has random numbers of its own", async () => {
  const code = "import random\ndef solution(board):\n    return 99 + random.getrandbits(50)";
  const answer = async () => /your answer\s+(\d+)/.exec((await judged(code)).text)[1];
  assert.notEqual(await answer(), await answer());
});

test("Python's own recursion limit is a verdict, and the browser's stack is none", async () => {
  const own = await judged(read("tests/solutions/robot/deep-recursion/recursive_levels.py"));
  assert.deepEqual([own.verdict, own.causes], ["crash", "deep-recursion"]);
  for (const code of [
    "function solution(board) { const down = (n) => n && 1 + down(n - 1); return down(1e6); }",
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef down(n):\n    return n and 1 + down(n - 1)\ndef solution(board):\n    return down(50000)",
  ]) {
    const { verdict, text } = await judged(code);
    assert.equal(verdict, "inconclusive");
    assert.match(text, /too deep for a browser/);
  }
});

test("an overflow on some inputs hides neither a wrong answer on others nor its cause", async () => {
  const overflows = `const down = (n) => n && 1 + down(n - 1);
    if (board.flat().filter(Boolean).length === 6) down(1e6);`;
  const faulty = read("examples/cards_faulty.js").replace("const pairs = {};", `$& ${overflows}`);
  const { verdict, causes } = await judged(faulty);
  assert.deepEqual([verdict, causes], ["wrong", "cheaper-order-only"]);
});

test("what only a browser lacks accuses nobody", async () => {
  for (const [code, name] of [
    ["def solution(board):\n    import numpy", /numpy/],
    ["import threading\ndef solution(board):\n    threading.Thread().start()", /thread/],
    [
      "const util = require('util');\nfunction solution(board) { try { util.format() } catch {} }",
      /util.*format/,
    ],
  ]) {
    const { verdict, text } = await judged(code);
    assert.equal(verdict, "inconclusive", code);
    assert.match(text, name);
  }
});

test("JavaScript may use names that a browser has taken, and finds its input empty", async () => {
  const { text } = await judged(`const fs = require("fs");
    function solution(board) { location = 40; name = 2; process.stdout.write("hello"); return location + name; }
    if (fs.readFileSync(0).length) throw 1;`);
  assert.match(text, /your answer\s+42[^]*hello/);
});

test("a call that runs out of time in a hidden tab waits to be run again", async () => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await fresh("function solution(board) { for (;;); }");
  await setHidden(true);
  await page.click("#check");
  await page.getByText("Paused until this tab is in front again").waitFor();
  await setHidden(false);
  await page.getByText("Going on").waitFor();
  await page.click("#stop");
  assert.equal((await result(page)).verdict, "inconclusive");
});

test("a timeout on a device with no core to spare is no verdict", async () => {
  await fresh("function solution(board) { for (;;); }");
  await page.click("#check");
  await page.getByText("Searching").waitFor();
  // A starved thread sees its clock move only in steps.
  await judgeWorker().evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 20 * Math.ceil(now() / 20);
  });
  const { verdict, text } = await result(page);
  assert.equal(verdict, "inconclusive");
  assert.match(text, /keeping this device busy/);
  await page.reload();
});

test("a sleep in the middle of a call is not the solution's time", async () => {
  // Each call is long enough for the sleep to fall within one.
  await fresh(
    "function solution(board) { const end = Date.now() + 200; while (Date.now() < end); return 7; }",
  );
  await page.click("#check");
  await page.getByText(/Searching|Found/).waitFor();
  await judgeWorker().evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await page.getByText("Wrong answer").waitFor();
  await page.click("#stop");
  const { verdict, text } = await result(page);
  assert.equal(verdict, "wrong");
  assert.match(text, /inputs tried: \d+, \d\d?\.\d s\)/);
});
