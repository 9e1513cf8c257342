// The replay player and the pictures of `fewest replay`, each with its ids and styles to itself.

import filmStyle from "../../../present/templates/film.css?inline";
import pageStyle from "../../../present/templates/page.css?inline";
import { attachControls } from "../../../present/templates/player.js";
import { make } from "../dom";
import type { Film } from "../engine/types";
import fittedStyle from "../style/player.css?inline";

export function film({ kind, markup, second }: Film): HTMLElement {
  const host = make("div", { className: kind });
  const root = host.attachShadow({ mode: "open" });
  const isPlayer = kind === "player";
  root.innerHTML = isPlayer ? `<div class="film" id="player">${markup}</div>` : markup;
  root.append(make("style", {}, (isPlayer ? filmStyle + pageStyle : "") + fittedStyle));
  // A picture's clock can only be set once it is in the page.
  queueMicrotask(() => {
    if (isPlayer) return attachControls(root, root);
    const picture = root.querySelector("svg");
    picture?.pauseAnimations();
    picture?.setCurrentTime(second ?? 0);
  });
  return host;
}

/** Calls `redraw`, which makes every player anew, and puts each back at its move and speed. */
export function keepingPlaces(redraw: () => void): void {
  const controls = () =>
    [...document.querySelectorAll(".player")].flatMap((player) => [
      ...(player.shadowRoot?.querySelectorAll<HTMLInputElement>("#slider, #speed") ?? []),
    ]);
  const values = controls().map((control) => control.value);
  redraw();
  queueMicrotask(() =>
    controls().forEach((control, at) => {
      if (control.value === values[at]) return;
      control.value = values[at] ?? control.value;
      control.dispatchEvent(new Event("input"));
    }),
  );
}
