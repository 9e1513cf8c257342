// Debian's WebKit, driven by WebDriver, with the few methods of Playwright's page that user.mjs
// needs. Playwright drives only a WebKit of its own making.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";

import { listen, onPath, until } from "./tools.mjs";

/** WebDriver's names for keys. */
const KEYS = {
  Enter: "\uE006",
  Control: "\uE009",
  Alt: "\uE00A",
  Space: "\uE00D",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Starts a display, the driver and the browser, which has one page. */
export async function launchWebKit() {
  const { server, origin } = await listen();
  await once(server.close(), "close");
  const display = ["--auto-servernum", "--server-args=-screen 0 1400x1200x24"];
  const command = [onPath("WebKitWebDriver"), `--port=${new URL(origin).port}`];
  // The display has no GPU.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  // They have a group of their own, so that they can be ended together.
  const options = { detached: true, stdio: "ignore", env };
  const driver = spawn(onPath("xvfb-run"), [...display, ...command], options);
  driver.unref();
  process.once("exit", () => process.kill(-driver.pid));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

  async function send(method, path, body) {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }

  await until(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const page = pageOf((path, body = {}) => send("POST", `/session/${sessionId}${path}`, body));
  return { page, close: () => send("DELETE", `/session/${sessionId}`) };
}

function pageOf(post) {
  const evaluate = (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const mouse = {
    move: (x, y) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    down: () => act("pointer", { type: "pointerDown", button: 0 }),
    up: () => act("pointer", { type: "pointerUp", button: 0 }),
  };
  const keyboard = {
    press(chord) {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      const each = (type) => keys.map((value) => ({ type, value }));
      return act("key", ...each("keyDown"), ...each("keyUp").reverse());
    },
  };
  return {
    evaluate,
    mouse,
    keyboard,
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
  };
}
