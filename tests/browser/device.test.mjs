// What takes control of tabs, the clipboard, the network or the screen, and so runs only in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { gzipped, launch, read, serve, visit } from "./support/site.mjs";
import { check, fill, paste, press, result, shows, value } from "./support/user.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close());

const FAULTY = read("examples/cards_faulty.js");
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };

function onPage(name, body, { hash = "", ...options } = {}) {
  test(name, async () => {
    const page = await visit(browser, site.url + hash, options);
    try {
      await body(page);
    } finally {
      site.broken = undefined;
      await page.context().close();
    }
  });
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  return tab;
}

onPage(
  "nothing is asked of another origin, and a report's fields are copied",
  async (page) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    site.sent.length = 0;
    await press(page, "Card matching · Python");
    assert.ok(!site.sent.some((path) => path.includes("pyodide")), "only Check loads Python");
    await check(page);
    assert.ok(requests.every((url) => !/^(http|ws)/.test(url) || url.startsWith(site.url)));
    const board = "[[0,2,1,0],[0,0,0,0],[0,2,0,0],[0,0,1,0]]";
    for (const [field, expected] of Object.entries({ board, r: "1", Return: "8" })) {
      await press(page, `Copy ${field}`);
      await shows(page, "#announcer", /Copied/);
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

onPage(
  "a report is copied as Markdown, and links to its part of the lesson",
  async (page) => {
    await check(page, FAULTY);
    await press(page, "Copy as Markdown");
    await shows(page, "#announcer", /Copied/);
    const markdown = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(markdown, /^### ✗ Wrong answer[^]*```text\n\[\[[^]*\*\*Likely cause: /);

    await press(page, /^Lesson, part 4/);
    const heading = page.getByRole("heading", { name: /^4\. / });
    assert.equal(await heading.innerText(), "4. Why the cheaper order is not enough");
    assert.ok(Math.abs((await heading.boundingBox()).y) < 100);
    await page.waitForFunction(() => document.querySelector("#lesson img").naturalWidth > 0);
    await press(page, "한국어");
    await shows(page, "#lesson h1", /카드 짝 맞추기/);
    await page.goBack();
    await shows(page, "#report h2", /오답/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

onPage("the first load is under 1 MB gzipped", async (page) => {
  await page.goto("about:blank");
  site.sent.length = 0;
  await page.goto(`${site.url}#solve`);
  await page.locator("#answer h2").waitFor();
  const sent = [...new Set(site.sent)];
  assert.ok(sent.some((path) => path.includes("fewest_engine")));
  assert.ok(gzipped(sent) < 1e6, `${gzipped(sent)} bytes`);
});

onPage("each tab keeps its own code over a reload, and a new tab has the latest", async (page) => {
  await paste(page, "# cards");
  const [unedited, edited] = [await newTab(page), await newTab(page)];
  await paste(edited, "# robot");
  const shown = [];
  for (const tab of [page, unedited, edited, await newTab(page)]) {
    await tab.reload();
    shown.push(await tab.innerText(".cm-content"));
  }
  assert.deepEqual(shown, ["# cards", "# cards", "# robot", "# robot"]);
});

onPage(
  "another tab's example replaces no draft, and its own code leaves a way back",
  async (page) => {
    const second = await newTab(page);
    await paste(page, "# mine");
    await press(second, "Card matching · Python");
    await second.getByText("import deque").waitFor();
    assert.equal(await (await newTab(page)).innerText(".cm-content"), "# mine");

    await paste(second, "# other");
    const later = await newTab(page);
    await press(later, "Earlier versions (1)");
    await press(later, /# mine$/);
    await shows(later, ".cm-content", /^# mine$/);
    await shows(later, "#earlier-code", /# other/);
  },
);

onPage("a board that is pasted while the engine is loading stays", async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/fewest_engine/, (route) => held.then(() => route.continue()));
  await page.goto("about:blank");
  await page.goto(`${site.url}#solve`);
  await fill(page, "#board-text", "000\n000\n000");
  release();
  await page.locator("#answer h2").waitFor();
  assert.equal(await value(page, "#board-text"), "000\n000\n000");
  await shows(page, "#answer", /^Fewest seconds: 3$/);
});

onPage(
  "on a phone, cards are drawn by touch",
  async (page) => {
    const tap = (name) => page.getByRole("button", { name }).tap();
    await page.locator("#answer h2").waitFor();
    for (const name of ["Clear", "Row 0, column 1", "Row 3, column 1"]) await tap(name);
    await shows(page, "#answer", /^Fewest keys: 4$/);
    for (const name of [/^Cursor$/, "Row 0, column 1"]) await tap(name);
    await shows(page, "#answer", /^Fewest keys: 3$/);
  },
  { ...PHONE, hash: "#solve" },
);

onPage(
  "on a phone, the faulty line is on the screen with the headline",
  async (page) => {
    await check(page, FAULTY);
    const top = async (name) => (await page.getByRole("heading", { name }).boundingBox()).y;
    const distance = (await top("Where to look")) - (await top("Wrong answer"));
    assert.ok(distance < PHONE.viewport.height / 2, `${distance} px`);
  },
  PHONE,
);

onPage(
  "on a phone, the close-up of a large map has the whole width",
  async (page) => {
    await page.locator("#answer h2").waitFor();
    for (const width of [390, 480]) {
      await page.setViewportSize({ width, height: 760 });
      await fill(page, "#board-text", `${"0".repeat(40)}\n`.repeat(40));
      await shows(page, "#answer", /: 77$/);
      const scale = await page.$eval("#stage > svg", (svg) => svg.getScreenCTM().a);
      assert.ok(scale > width / 560, `${scale} at ${width} px`);
    }
  },
  { ...PHONE, hash: "#solve" },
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
