// The first screen of web/dist, in Chromium and in WebKit.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";

import { ROOT, launchEither, read, serve } from "./support/site.mjs";
import { listen, until } from "./support/tools.mjs";
import {
  check,
  choose,
  click,
  count,
  fill,
  forgetCounterexample,
  holdDown,
  paste,
  press,
  result,
  shows,
  text,
  value,
} from "./support/user.mjs";

const [{ page, close }, site] = await Promise.all([launchEither(), serve()]);
after(close);

const FAULTY = read("examples/cards_faulty.js");
/** The long limit leaves a busy machine time to press Stop. */
const HOME = `${site.url}?budget=0.5&time-limit=40`;
const MARKUP = "<img src=x onerror=alert(1)>";
const code = () => page.evaluate(() => JSON.parse(localStorage["fewest.draft.v1"]).code);
const choices = async () => [await value(page, "#language"), await value(page, "#puzzle")];

/** The engine tells the language, so this waits for it. */
async function engineLoaded() {
  await paste(page, "fun solution(board: Array<IntArray>)");
  await shows(page, "#suite", /This page cannot run Kotlin/);
}

function drop(name, bytes) {
  const dispatch = ([name, base64]) => {
    const event = new Event("drop", { bubbles: true, cancelable: true });
    const file = new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name);
    event.dataTransfer = { types: ["Files"], files: [file] };
    document.querySelector(".cm-content").dispatchEvent(event);
  };
  return page.evaluate(dispatch, [name, Buffer.from(bytes).toString("base64")]);
}

/** The third line of `source` throws. */
function testCrash(language, source) {
  test(`${language}'s prints and errors are text, and its trace leads into the editor`, async () => {
    const { verdict, text } = await check(page, source);
    assert.equal(verdict, "crash");
    assert.match(text, /onerror=alert\(1\)> \[ ?1 ?\][^]*Error: <img/);
    assert.equal(await count(page, "#report img"), 0);
    await press(page, "Go to line 3");
    const selected = () => page.evaluate(() => String(getSelection()).trim());
    await until(async () => assert.equal(await selected(), source.split("\n")[2].trim()));
  });
}

/** `printing` gives a solution that prints the value of a script. */
function testSandbox(language, printing) {
  test(`${language} reaches no server, no storage and not the page`, async () => {
    const requests = [];
    const { server, origin } = await listen(({ url }, response) => {
      requests.push(url);
      response.writeHead(200, { "access-control-allow-origin": "*" }).end();
    });
    server.on("upgrade", ({ url }, socket) => (requests.push(url), socket.destroy()));
    // The mock can be reached, and would have noticed.
    await fetch(`${origin}/control`);
    assert.equal(requests[0], "/control");
    requests.length = 0;
    const sent = site.sent.length;

    const attempts = `
    const heard = [];
    for (const attempt of [
      () => { const get = new XMLHttpRequest(); get.open("GET", "${origin}/xhr", false); get.send(); },
      () => { const get = new XMLHttpRequest(); get.open("GET", "${site.url}index.html", false); get.send(); },
      () => indexedDB.open("fewest"),
      () => localStorage.length,
      () => parent.document,
    ]) try { attempt(); heard.push("reached"); } catch { heard.push("refused"); }
    for (const attempt of [
      () => fetch("${origin}/fetch", { mode: "no-cors" }),
      () => import("${origin}/import.js"),
      () => new WebSocket("${origin.replace("http", "ws")}/socket"),
      () => new EventSource("${origin}/events"),
      () => new Worker("data:text/javascript,fetch('${origin}/nested')"),
    ]) try { attempt()?.catch?.(() => {}); } catch {}
    const until = Date.now() + 30;
    while (Date.now() < until);
    heard.join(" ");`;
    const { text } = await check(page, printing(JSON.stringify(`{${attempts}}`)));
    assert.match(text, /refused refused refused refused refused/);
    assert.deepEqual(requests, []);
    assert.ok(site.sent.slice(sent).every((path) => !path.endsWith(".html")));
  });
}

function testRefusals(cases) {
  for (const [name, [source, words]] of Object.entries(cases)) {
    test(`code that cannot be loaded gets the cause and its place: ${name}`, async () => {
      const { verdict, text } = await check(page, source);
      assert.equal(verdict, "error");
      assert.match(text, words);
    });
  }
}

// Python is slow to start. So its tests come first, and the page is opened again only if a test has
// left it, or left it busy.
beforeEach(async () => {
  const isReady = (home) =>
    location.href === home &&
    document.documentElement.lang === "en" &&
    document.getElementById("stop").hidden;
  if (!(await page.evaluate(isReady, HOME))) {
    await page.goto(site.url);
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    await page.goto(HOME);
  }
  await forgetCounterexample(page);
});

test("an example in Python gets the command's counterexample and cause", async () => {
  await press(page, "Card matching · Python");
  const { verdict, causes, text } = await check(page);
  assert.deepEqual([verdict, causes], ["wrong", "cheaper-order-only"]);
  assert.match(
    text,
    /fewest keys\s+8\s+your answer\s+9[^]*with this mistake\s+then on\s+best[^]*this browser's/,
  );
});

test("what carets point at is marked in its line, which may wrap", async () => {
  await check(page, 'def solution(board):\n    return len("행과 열") + board[99]');
  const marks = () => [...document.querySelectorAll("#report mark")].map((it) => it.textContent);
  assert.deepEqual(await page.evaluate(marks), ['return len("행과 열") + board[99]', "board[99]"]);
});

test("a right solution passes, and is told of no flag", async () => {
  const { verdict, text } = await check(page, read("tests/solutions/robot/right/padded_board.py"));
  assert.equal(verdict, "passed");
  assert.doesNotMatch(text, /--/);
});

test("a broken move is drawn", async () => {
  const { rules } = await check(page, read("tests/cases/robot/one_corner_unchecked.py"));
  assert.equal(rules, "unchecked:h-cw1");
  assert.equal(await count(page, ".fault"), 1);
});

test("Python's test code runs as on the site, and is named with its line", async () => {
  const right = read("tests/solutions/robot/right/padded_board.py");
  const { verdict, causes, text } = await check(
    page,
    `\`\`\`python\nn = int(input())\n${right}\`\`\``,
  );
  assert.deepEqual([verdict, causes], ["crash", "leftover-test-code"]);
  assert.match(text, /no standard input[^]*solution\.py:2: n = /);
});

testCrash(
  "Python",
  `def solution(board):\n    print("${MARKUP}", [1])\n    raise ValueError("${MARKUP}")`,
);
testRefusals({
  "a missing colon": [
    "def solution(board, r, c)\n    return 1",
    /does not compile[^]*line 1[^]*expected ':'/,
  ],
  "a missing indent": [
    "def solution(board):\nreturn 1",
    /does not compile[^]*line 2[^]*IndentationError/,
  ],
  "no solution": ["print(input())", /no solution to call[^]*def solution\(board/],
});

testSandbox(
  "Python",
  (script) => `import js\ndef solution(board):\n    print(js.eval(${script}))\n    return 0`,
);

test("an endless loop shows that it runs long, and Stop says where it was", async () => {
  await paste(page, "def solution(board):\n    while True: pass");
  await click(page, "#check");
  await shows(page, "#progress", /running on one input for ([3-9]|\d\d) s/);
  await click(page, "#stop");
  const { verdict, text } = await result(page);
  assert.equal(verdict, "inconclusive");
  assert.match(text, /^Stopped after .*no verdict[^]*still running on an input of 5x5[^]*line 2/);
});

testSandbox(
  "JavaScript",
  (script) => `function solution(board) { console.log(eval(${script})); return 0; }`,
);
testCrash(
  "JavaScript",
  `function solution(board) {\n  console.log("${MARKUP}", [1]);\n  throw Error("${MARKUP}");\n}`,
);
testRefusals({
  "a missing bracket": [
    "function solution(board) {\n  let a = (1;\n}",
    /does not compile[^]*solution\.js:2[^]*SyntaxError/,
  ],
  "a name declared twice": [
    "function solution(board) {\n  let a;\n  let a;\n}",
    /solution\.js:3\s+let a;\s+SyntaxError/,
  ],
  "continue in a callback": [
    "function solution(board) {\n  board.forEach(() => {\n    continue;\n  });\n}",
    /solution\.js:3[^]*SyntaxError.*continue/,
  ],
  "a missing brace": [
    "function solution(board) {\n  if (board) {\n  return 1;\n}",
    /solution\.js:4[^]*Unexpected end of input/,
  ],
  "a brace too many": [
    "function solution(board) {\n  }\n  return 1;\n}",
    /solution\.js:4[^]*Unexpected token '}'/,
  ],
  "a crash at the top level": [
    "const n = nothing;\nfunction solution(board) { return n }",
    /fails as it is loaded[^]*solution\.js:1/,
  ],
});

test("JavaScript's test code that changes the answer is named with its line", async () => {
  const right = read("tests/solutions/cards/right/memoised.js").replaceAll("solution", "plain");
  const { verdict, causes, text } = await check(
    page,
    `let best = 99;\nconst solution = (board, r, c) => (best = Math.min(best, board ? plain(board, r, c) : 9));\nsolution(null);\n${right}`,
  );
  assert.deepEqual([verdict, causes], ["wrong", "leftover-test-code"]);
  assert.match(text, /solution\.js:3: solution\(null\)[^]*no fault was found/);
});

test("a crash in JavaScript has its line, whatever is thrown", async () => {
  for (const statement of ["board[9][9];", "[].reduce(Math.min);", 'throw "bad";']) {
    const source = `function solution(board) {\n  if (!board) throw "bad";\n  ${statement}\n}`;
    const { places } = await check(page, source);
    assert.deepEqual(places, [{ kind: "crash", line: 3, end_line: 3, function: "solution" }]);
  }
});

test("a comparator sorts as it does in Node", async () => {
  const sorted = () => {
    const pairs = Array.from({ length: 150 }, (_, at) => [(at * 37) % 11, at]);
    const comparators = [
      (a, b) => a[0] > b[0],
      (a, b) => a[0] < b[0],
      (a, b) => (a[0] > b[0] ? 1 : -1),
      (a, b) => a[0] - b[0],
      () => -1,
    ];
    const orders = comparators.flatMap((it) => [[...pairs].sort(it), pairs.toSorted(it)]);
    return orders.flat().reduce((hash, [, at]) => (hash * 31 + at) % 999983, 0);
  };
  const { text } = await check(page, `function solution(board) { return (${sorted})(); }`);
  assert.match(text, new RegExp(`your answer\\s+${sorted()}\\b`));
});

test("recursion that is too deep for Node does not pass", async () => {
  const right = read("tests/solutions/robot/right/head_and_direction.js");
  const deep =
    "$& const down = (n) => n && 1 + down(n - 1); if (board.length === 100) down(25000);";
  const { verdict, text } = await check(page, right.replace(/function solution.*{/, deep));
  assert.equal(verdict, "inconclusive");
  assert.match(text, /too deep for a browser/);
});

test("Stop during the diagnosis says so, and claims nothing of the cause", async () => {
  const wait = "const end = Date.now() + 60; while (Date.now() < end);";
  await paste(page, `function solution(board) { ${wait} return board.length; }`);
  await click(page, "#check");
  await shows(page, "#stage", /Looking for the cause/);
  await click(page, "#stop");
  const { verdict, text } = await result(page);
  assert.equal(verdict, "wrong");
  assert.match(text, /You stopped the check at .*Looking for the cause/);
  assert.doesNotMatch(text, /unknown/);
});

test("one input is run with all its prints, from a report or as it is typed", async () => {
  const prints = "for (let i = 0; i < 2000; i++) console.log('line', i);";
  await check(page, `function solution(board) { ${prints} return 7; }`);
  await press(page, "Run this input");
  assert.match((await result(page)).text, /^✗ Wrong answer[^]*\nline 0\nline 1\n[^]*line 1999/);

  await click(page, "#one-input summary");
  await fill(page, "#input", "[[0,0],[0,0]]");
  await press(page, "Run");
  await shows(page, "#input-refusal", /it is 2x2, and must be a square of 5x5/);
  await fill(page, "#input", "00000\n".repeat(5));
  await press(page, "Run");
  assert.match((await result(page)).text, /^✓ Right answer on this input[^]*\nline 0\n/);
});

test("a report is marked as old, and loses its links, when the puzzle or the code changes", async () => {
  await check(page, "function solution(board) {\n  null.x;\n}");
  const state = async () => [
    await count(page, "#stale"),
    await count(page, "#report pre + * button"),
  ];
  assert.deepEqual(await state(), [0, 1]);
  await choose(page, "#puzzle", "cards");
  assert.deepEqual(await state(), [1, 0]);
  await choose(page, "#puzzle", "robot");
  assert.deepEqual(await state(), [0, 1]);
  await click(page, ".cm-line");
  await page.keyboard.press("Enter");
  await until(async () => assert.deepEqual(await state(), [1, 0]));
});

test("the faulty line is marked in the editor, until the next check", async () => {
  const right = read("tests/solutions/robot/right/head_and_direction.js");
  const faulty = right.replace("|| tailR + tailC === 2 * n - 2", "&& d === 2");
  const { places, text } = await check(page, faulty);
  assert.deepEqual(places[0], { kind: "goal", line: 15, end_line: 15, function: "solution" });
  assert.match(text, /solution\.js:15, in solution/);
  assert.match(
    await page.evaluate(() => document.querySelector(".faulty").innerText),
    /&& d === 2/,
  );

  await paste(page, "function solution(board) { return 7; }");
  await check(page);
  assert.equal(await count(page, ".faulty"), 0);
});

test("the language and the puzzle are told from every solution that we have", async () => {
  const languages = {
    py: "python",
    js: "javascript",
    java: "java",
    cpp: "cpp",
    kt: "kotlin",
    swift: "swift",
  };
  const files = readdirSync(join(ROOT, "tests/solutions"), { recursive: true }).filter((file) =>
    file.includes("."),
  );
  assert.ok(files.length > 50);
  await engineLoaded();
  for (const file of files) {
    await paste(page, read(`tests/solutions/${file}`));
    assert.deepEqual(await choices(), [languages[file.split(".").pop()], file.slice(0, 5)], file);
  }
  for (const [text, puzzle] of [
    ["def solution(board, r, c)\n  0\nend", "cards"],
    ["def solution(board: Vector[Vector[Int]]): Int = {}", "robot"],
    ["func solution(board [][]int) int {}", "robot"],
    ["int solution(int** board, size_t board_rows, size_t board_cols, int r, int c) {}", "cards"],
    ["public int solution(int[,] board) {}", "robot"],
  ]) {
    await paste(page, text);
    assert.deepEqual(await choices(), ["other", puzzle], text);
  }
});

test("a choice stands while the code is edited, and a wrong one is explained", async () => {
  await engineLoaded();
  await paste(page, FAULTY);
  await choose(page, "#puzzle", "robot");
  await page.keyboard.press("Enter");
  await until(async () => assert.notEqual(await code(), FAULTY));
  const { verdict, text } = await check(page);
  assert.equal(verdict, "error");
  assert.match(text, /other puzzle.*Choose “Card matching”/);
});

test("a file is read as Windows may save it", async () => {
  const source = "# 풀이\r\ndef solution(board):\r\n    return 0\r\n";
  await drop("a.py", Buffer.from(`\ufeff${source}`, "utf16le"));
  await shows(page, ".cm-content", /# 풀이/);
  assert.equal(await code(), source.replaceAll("\r", ""));
  await drop("cp949.py", Buffer.from("2320c7e0b0fa20bfad", "hex"));
  await shows(page, ".cm-content", /# 행과 열/);
});

test("a picture or a huge file replaces nothing, and a solution leaves a way back", async () => {
  await paste(page, "# mine");
  await drop("a.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await shows(page, "#notice", /a\.png is not a text file/);
  await drop("a.js", "x".repeat(2 ** 20 + 1));
  await shows(page, "#notice", /over 1 MB/);
  assert.equal(await code(), "# mine");

  await drop("a.js", FAULTY);
  await shows(page, ".cm-content", /const WAYS/);
  await page.reload();
  await press(page, /^Earlier versions/);
  await press(page, /# mine$/);
  assert.equal(await code(), "# mine");
  await press(page, "Delete them");
  assert.equal(await count(page, "#earlier-code"), 0);
});

test("the code and its counterexample survive a reload, and that is tried first", async () => {
  await check(page, FAULTY);
  await page.goto(site.url);
  assert.equal(await count(page, "#report[data-verdict]"), 0);
  assert.match((await check(page)).text, /^✗ The last counterexample still fails/);
  assert.deepEqual(await choices(), ["javascript", "cards"]);

  await paste(page, read("tests/solutions/cards/right/memoised.js"));
  await press(page, "Check again");
  await shows(page, "#stage", /Searching\. Inputs passed: \d\d/);
  await press(page, "Stop");
  const { verdict, text } = await result(page);
  assert.equal(verdict, "inconclusive");
  assert.match(text, /^✓ The last counterexample now passes[^]*Stopped after/);
});

test("another language gets the suite, keeps its place there, and is told how to install", async () => {
  await paste(page, "class Solution { public int solution(int[][] board, int r, int c) {} }");
  await shows(page, "#suite", /This page cannot run Java[^]*fewest check cards Solution\.java/);
  await press(page, "Next");
  await shows(page, "#suite", /Test 2 of \d\d[^]*Return\s+16/);
  await choose(page, "#test", await text(page, "#test option:nth-child(20)"));
  await page.reload();
  await shows(page, "#suite", /Test 20 of[^]*cargo install --locked/);
});

test("a draft of version 1 opens whole", async () => {
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage["fewest.draft.v1"] =
      String.raw`{"code":"function solution(b) { return 3 }","puzzle":"robot","language":"javascript","counterexample":"{\"board\":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]}"}`;
  });
  await page.reload();
  assert.deepEqual(await choices(), ["javascript", "robot"]);
  assert.match((await check(page)).text, /still fails: your answer is 3, and the right one is 7/);
});

test("a click counts though the screen is drawn again in the middle of it", async () => {
  // The engine's arrival and the end of a check do that too.
  async function clickSlowly(selector, name) {
    await holdDown(page, selector, name);
    await page.evaluate(() => document.getElementById("input").dispatchEvent(new Event("input")));
    await page.mouse.up();
  }
  await paste(page, "function solution(board) { return 123 }");
  await clickSlowly("#check");
  assert.equal((await result(page)).verdict, "wrong");
  await paste(page, FAULTY);
  await clickSlowly("#earlier-code summary");
  await clickSlowly("#earlier-code button", /return 123/);
  await shows(page, ".cm-content", /return 123/);
  await click(page, "#earlier-code summary");
});

test("a report changes its language, and its player stays at its move", async () => {
  await check(page, FAULTY);
  await press(page, "To the end");
  await shows(page, "#count", /^8 \/ 8$/);
  await click(page, "#locale");
  await shows(page, "#report", /최소 조작 횟수\s+8/);
  assert.equal(await text(page, "#count"), "8 / 8");
});

test("a report's board opens as a game", async () => {
  await check(page, FAULTY);
  await press(page, "Play this board");
  await shows(page, ".game [role=status]", /^moves 0\s+best 8/);
});

test("an endless loop is named", async () => {
  await page.goto(`${site.url}?budget=100&time-limit=0.5`);
  const source = "function solution(board) {\n  let n = 0;\n  while (n >= 0) n = (n + 1) % 9;\n}";
  const { verdict, places } = await check(page, source);
  assert.deepEqual([verdict, places[0]?.kind, places[0]?.line], ["slow", "stopped", 3]);
});
