// The first screen of web/dist, in Chromium.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { ROOT, check, launch, paste, read, result, serve, visit } from "./support/site.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close());

const FAULTY = read("examples/cards_faulty.js");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const code = (page) => page.evaluate(() => JSON.parse(localStorage["fewest.draft.v1"]).code);
const forget = () => (localStorage.clear(), sessionStorage.clear());
const choices = (page) => Promise.all([page.inputValue("#language"), page.inputValue("#puzzle")]);
/** The engine tells the language, so this waits for it. */
const engineLoaded = async (page) => {
  await paste(page, "fun solution(board: Array<IntArray>)");
  await page.getByRole("heading", { name: "This page cannot run Kotlin" }).waitFor();
};

/** Tests with no options share a page, which is slow to open. */
const shared = await visit(browser, site.url, CLIPBOARD);

function onPage(name, body, options) {
  test(name, async () => {
    const page = options ? await visit(browser, site.url, options) : shared;
    try {
      await body(page);
    } finally {
      if (options) await page.context().close();
      else await page.evaluate(forget).then(() => page.goto(site.url));
    }
  });
}

onPage(
  "one click loads an example, whose report has the command's counterexample",
  async (page) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await page.getByRole("button", { name: "Card matching · Python" }).click();
    assert.ok(
      !site.sent.some((path) => path.includes("pyodide")),
      "Python is loaded only by Check",
    );
    const { verdict, causes, text } = await check(page);
    assert.deepEqual([verdict, causes], ["wrong", "cheaper-order-only"]);
    assert.match(
      text,
      /fewest keys\s+8\s+your answer\s+9[^]*with this mistake\s+best[^]*this browser's/,
    );
    assert.ok(requests.every((url) => !/^(http|ws)/.test(url) || url.startsWith(site.url)));

    for (const [field, value] of Object.entries({
      board: "[[0,2,1,0],[0,0,0,0],[0,2,0,0],[0,0,1,0]]",
      r: "1",
      Return: "8",
    })) {
      await page.getByRole("button", { name: `Copy ${field}`, exact: true }).click();
      assert.equal(await copied(page), value);
    }
    await page.getByRole("button", { name: "To the end" }).click();
    assert.equal(await page.textContent("#count"), "8 / 8");

    await page.click("#locale");
    assert.match(await page.innerText("#report"), /최소 조작 횟수\s+8|내 풀이의 답\s+9/);
    await page.getByRole("link", { name: "이 보드 직접 풀어 보기" }).click();
    await page.getByText("최소 키 조작 횟수: 8").waitFor();
  },
);

onPage(
  "the code and its counterexample survive a reload, and that is tried first",
  async (page) => {
    await check(page, FAULTY);
    await page.reload();
    assert.equal(await page.locator("#report[data-verdict]").count(), 0);
    assert.deepEqual(await choices(page), ["javascript", "cards"]);
    assert.match((await check(page)).text, /^✗ The last counterexample still fails/);

    await paste(page, read("tests/solutions/cards/right/memoised.js"));
    await page.getByText("The code has changed since this report.").waitFor();
    await page.getByRole("button", { name: "Check again" }).click();
    await page.getByText(/Searching\. Inputs passed: \d\d/).waitFor();
    await page.getByRole("button", { name: "Stop" }).click();
    const { verdict, text } = await result(page);
    assert.equal(verdict, "inconclusive");
    assert.match(text, /^✓ The last counterexample now passes[^]*Stopped after/);
  },
);

onPage("each tab keeps its own code over a reload, and a new tab has the latest", async (page) => {
  const open = async () => {
    const tab = await page.context().newPage();
    await tab.goto(site.url);
    return tab;
  };
  await paste(page, "# cards");
  const [unedited, edited] = [await open(), await open()];
  await paste(edited, "# robot");
  const shown = [];
  for (const tab of [page, unedited, edited, await open()]) {
    await tab.reload();
    shown.push(await tab.innerText(".cm-content"));
    if (tab !== page) await tab.close();
  }
  assert.deepEqual(shown, ["# cards", "# cards", "# robot", "# robot"]);
});

onPage("a right solution passes, and is told of no flag", async (page) => {
  await page.goto(`${site.url}?budget=0.5`);
  const { verdict, text } = await check(page, read("tests/solutions/robot/right/padded_board.py"));
  assert.equal(verdict, "passed");
  assert.doesNotMatch(text, /--/);
});

onPage(
  "test code runs as on the site, and is named with its line when it is the cause",
  async (page) => {
    const right = read("tests/solutions/robot/right/padded_board.py");
    const spoilt = read("tests/solutions/cards/right/memoised.js").replaceAll("solution", "plain");
    for (const [source, expected, says] of [
      [
        `\`\`\`python\nn = int(input())\n${right}\`\`\``,
        "crash",
        /no standard input[^]*solution\.py:2: n = /,
      ],
      [
        `let best = 99;\nconst solution = (board, r, c) => (best = Math.min(best, board ? plain(board, r, c) : 9));\nsolution(null);\n${spoilt}`,
        "wrong",
        /solution\.js:3: solution\(null\)[^]*no fault was found/,
      ],
    ]) {
      const { verdict, causes, text } = await check(page, source);
      assert.deepEqual([verdict, causes], [expected, "leftover-test-code"]);
      assert.match(text, says);
    }
  },
);

onPage("a broken move is drawn", async (page) => {
  const { rules } = await check(page, read("tests/cases/robot/one_corner_unchecked.py"));
  assert.equal(rules, "unchecked:h-cw1");
  assert.equal(await page.locator("#report .picture .fault").count(), 1);
});

onPage("the language and the puzzle are told from every solution that we have", async (page) => {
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
  await engineLoaded(page);
  for (const file of files) {
    await paste(page, read(`tests/solutions/${file}`));
    assert.deepEqual(
      await choices(page),
      [languages[file.split(".").pop()], file.slice(0, 5)],
      file,
    );
  }
  for (const [text, puzzle] of [
    ["def solution(board, r, c)\n  0\nend", "cards"],
    ["def solution(board: Vector[Vector[Int]]): Int = {}", "robot"],
    ["func solution(board [][]int) int {}", "robot"],
    ["int solution(int** board, size_t board_rows, size_t board_cols, int r, int c) {}", "cards"],
    ["public int solution(int[,] board) {}", "robot"],
  ]) {
    await paste(page, text);
    assert.deepEqual(await choices(page), ["other", puzzle], text);
  }
});

onPage("a choice stands while the code is edited, and a wrong one is explained", async (page) => {
  await engineLoaded(page);
  await paste(page, FAULTY);
  await page.selectOption("#puzzle", "robot");
  await page.locator(".cm-content").press("Enter");
  const { verdict, text } = await check(page);
  assert.equal(verdict, "error");
  assert.match(text, /other puzzle.*Choose “Card matching”/);
});

onPage("a file is dropped or opened, as Windows may save it", async (page) => {
  const text = "# 풀이\r\ndef solution(board):\r\n    return 0\r\n";
  await page.setInputFiles("#file", {
    name: "a.py",
    mimeType: "",
    buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
  });
  await page.getByText("# 풀이").waitFor();
  assert.equal(await code(page), text.replaceAll("\r", ""));

  // "# 행과 열" as CP949.
  const buffer = Buffer.from("2320c7e0b0fa20bfad", "hex");
  await page.setInputFiles("#file", { name: "b.py", mimeType: "", buffer });
  await page.getByText("# 행과 열").waitFor();

  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "a.js"));
      return transfer;
    }, text);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  };
  await drop(FAULTY);
  await page.getByText("const WAYS").waitFor();
  await drop("x".repeat(2 ** 20 + 1));
  await page.getByText("over 1 MB").waitFor();
  assert.equal(await code(page), FAULTY);
});

onPage("prints and errors are text, and a trace leads into the editor", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const [source, line] of [
    [
      `function solution(board) {\n  console.log("${markup}", [1]);\n  throw Error("${markup}");\n}`,
      "throw",
    ],
    [
      `def solution(board):\n    print("${markup}", [1])\n    raise ValueError("${markup}")`,
      "raise",
    ],
  ]) {
    const { verdict, text } = await check(page, source);
    assert.equal(verdict, "crash");
    assert.match(text, new RegExp(`onerror=alert\\(1\\)> \\[ ?1 ?\\][^]*Error: <img`));
    assert.equal(await page.locator("#report img").count(), 0);
    await page.getByRole("button", { name: "Go to line 3" }).click();
    await page.waitForFunction((line) => String(getSelection()).trim().startsWith(line), line);
  }
});

onPage("code that cannot be loaded gets the cause, and its line", async (page) => {
  for (const [source, words] of [
    [
      "function solution(board) {\n  let a = (1;\n}",
      /does not compile[^]*SyntaxError[^]*solution\.js:2/,
    ],
    [
      "function solution(board) {\n  let a;\n  let a;\n}",
      /already been declared[^]*solution\.js:3/,
    ],
    [
      "const n = nothing;\nfunction solution(board) { return n }",
      /fails as it is loaded[^]*solution\.js:1/,
    ],
    ["def solution(board):\nreturn 1", /does not compile[^]*line 2[^]*IndentationError/],
    ["print(input())", /no solution to call[^]*def solution\(board\)/],
  ]) {
    const { verdict, text } = await check(page, source);
    assert.equal(verdict, "error", source);
    assert.match(text, words);
  }
});

onPage("a language that cannot run here gets the suite and the command", async (page) => {
  await paste(page, "class Solution { public int solution(int[][] board, int r, int c) {} }");
  await page.getByRole("heading", { name: "This page cannot run Java" }).waitFor();
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("heading", { name: /^Test 2 of \d\d/ }).waitFor();
  await page.getByRole("button", { name: "Copy Return" }).click();
  assert.equal(await copied(page), "16");
  await page.getByRole("button", { name: "Copy Command" }).click();
  assert.equal(await copied(page), "fewest check cards Solution.java");
});

onPage(
  "a draft of version 1 opens whole",
  async (page) => {
    assert.deepEqual(await choices(page), ["javascript", "robot"]);
    assert.match((await check(page)).text, /still fails: your answer is 3, and the right one is 7/);
  },
  {
    before: () => {
      localStorage["fewest.draft.v1"] =
        String.raw`{"code":"function solution(b) { return 3 }","puzzle":"robot","language":"javascript","counterexample":"{\"board\":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]}"}`;
    },
  },
);

onPage("a failed download is named, and Check then works", async (page) => {
  site.broken = /index.*js/;
  await page.reload();
  await page.getByText("The page has not started").waitFor();
  for (const broken of [/fewest_engine/, /worker/, /javascript-/]) {
    site.broken = broken;
    await page.reload();
    assert.equal((await check(page, FAULTY)).verdict, "none");
    assert.match(await page.innerText("#notice"), /could not be downloaded/);
  }
  site.broken = undefined;
  assert.equal((await check(page)).verdict, "wrong");
});

onPage(
  "a browser with no WebAssembly or storage is told so",
  async (page) => {
    await page.getByText("lacks something that the page needs (WebAssembly)").waitFor();
    await paste(page, FAULTY);
    await page.getByText("a reload will lose it").waitFor();
  },
  {
    before: () => {
      delete globalThis.WebAssembly;
      Object.defineProperty(globalThis, "localStorage", { get: () => undefined });
    },
  },
);

onPage(
  "it works by keyboard at 320 px, in Korean and dark, and every control has a name",
  async (page) => {
    const tabTo = async (selector) => {
      for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses += 1) {
        assert.ok(presses < 40, selector);
        await page.keyboard.press("Escape");
        await page.keyboard.press("Tab");
      }
    };
    const inspect = async () => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      const tree = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(tree, /- (button|link|textbox|combobox|slider|img)(:|$)|web\.[a-z]/m);
    };
    await tabTo("#examples button:nth-of-type(2)");
    await page.keyboard.press("Enter");
    await tabTo("#check");
    await page.keyboard.press("Enter");
    await result(page);
    assert.match(await page.textContent("#announcer"), /오답/);
    await inspect();
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(12, 16, 22)",
    );
    await tabTo("#report a");
    await page.keyboard.press("Enter");
    await tabTo("#modes #play");
    await inspect();
    await page.keyboard.press("Enter");
    await inspect();
  },
  { viewport: { width: 320, height: 640 }, locale: "ko-KR", colorScheme: "dark" },
);

onPage("the faulty line is marked in the editor, until the next check", async (page) => {
  const right = read("tests/solutions/robot/right/head_and_direction.js");
  const faulty = right.replace("|| tailR + tailC === 2 * n - 2", "&& d === 2");
  const { places, text } = await check(page, faulty);
  assert.deepEqual(places[0], { kind: "goal", line: 15, end_line: 15, function: "solution" });
  assert.match(text, /solution\.js:15, in solution/);
  assert.match(await page.innerText("#editor .faulty"), /&& d === 2/);

  await paste(page, "function solution(board) { return 7; }");
  await check(page);
  assert.equal(await page.locator("#editor .faulty").count(), 0);
});

onPage("an endless loop is named, in either language", async (page) => {
  await page.goto(`${site.url}?budget=0.1&time-limit=0.5`);
  for (const code of [
    "function solution(board) {\n  let n = 0;\n  while (n >= 0) n = (n + 1) % 9;\n}",
    "def solution(board):\n    n = 0\n    while n >= 0:\n        n = (n + 1) % 9",
  ]) {
    const { verdict, places } = await check(page, code);
    assert.deepEqual([verdict, places[0]?.kind, places[0]?.line], ["slow", "stopped", 3]);
  }
});
