// What a user does and sees. It needs only a page's `evaluate`, `mouse` and `keyboard`, and so works
// in both browsers.

import assert from "node:assert/strict";

import { until } from "./tools.mjs";

/** Runs in the page. It looks into the players' shadow trees too. */
function visible(selector) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [
      it,
      ...(it.shadowRoot ? within(it.shadowRoot) : []),
    ]);
  const isShown = (it) => (it.closest("select") ?? it).checkVisibility();
  return within(document).filter((it) => it.matches(selector) && isShown(it));
}

/** Runs `script` in the page, with the visible elements that match. */
function withAll(page, selector, script, given) {
  const call = `(${script})((${visible})(${JSON.stringify(selector)}), ${JSON.stringify(given)})`;
  return page.evaluate(new Function(`return ${call}`));
}

export const count = (page, selector) => withAll(page, selector, (all) => all.length);
export const text = (page, selector) =>
  until(() => withAll(page, selector, ([it]) => it.innerText.trim()));
export const value = (page, selector) => until(() => withAll(page, selector, ([it]) => it.value));

/** Waits until the element has such a text. */
export function shows(page, selector, pattern) {
  return until(async () => assert.match(await text(page, selector), pattern));
}

/** The middle of the first match that has this name, or one like it. */
function aimAt(page, selector, name = /^/) {
  const aim = (all, [exact, pattern]) => {
    const isNamed = (words) => (exact ? words === exact : RegExp(pattern).test(words));
    const found = all.find((it) => isNamed(it.ariaLabel ?? it.textContent));
    if (!found) throw new Error(`nothing is called ${exact ?? pattern}`);
    found.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = found.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, isUnderMouse: found.matches(":hover") };
  };
  return withAll(page, selector, aim, name.source ? [null, name.source] : [name]);
}

export async function holdDown(page, selector, name) {
  // The page may move before the mouse has arrived.
  await until(async () => {
    const { x, y } = await aimAt(page, selector, name);
    await page.mouse.move(x, y);
    assert.deepEqual(await aimAt(page, selector, name), { x, y, isUnderMouse: true });
  });
  await page.mouse.down();
}

export async function click(page, selector, name) {
  await holdDown(page, selector, name);
  await page.mouse.up();
}

/** From one button to another, in a single leap. */
export async function drag(page, from, to) {
  await holdDown(page, "button", from);
  const { x, y } = await aimAt(page, "button", to);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

export const press = (page, name) => click(page, "button, a, summary", name);

export function choose(page, selector, option) {
  const change = ([list], value) => {
    list.value = value;
    list.dispatchEvent(new Event("change"));
  };
  return until(() => withAll(page, selector, change, option));
}

/** Pastes over all of a text area. */
export function fill(page, selector, words) {
  const insert = ([area], words) => {
    area.focus();
    area.select();
    area.dispatchEvent(new InputEvent("beforeinput"));
    area.value = words;
    area.dispatchEvent(new InputEvent("input"));
  };
  return until(() => withAll(page, selector, insert, words));
}

/** Pastes over all of the editor. */
export function paste(page, code) {
  const insert = ([editor], code) => {
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer() });
    event.clipboardData.setData("text/plain", code);
    editor.dispatchEvent(event);
  };
  return until(() => withAll(page, ".cm-content", insert, code));
}

/** Loading an example does that. */
export function forgetCounterexample(page) {
  return until(() => page.evaluate(() => document.querySelector("#examples button").click()));
}

/** Waits for the end of the running check. */
export function result(page) {
  const summary = () => {
    const { dataset, innerText } = document.querySelector("#report[data-verdict]");
    return { ...dataset, places: JSON.parse(dataset.places), text: innerText };
  };
  return until(() => page.evaluate(summary));
}

export async function check(page, code) {
  if (code !== undefined) await paste(page, code);
  await click(page, "#check");
  return result(page);
}
