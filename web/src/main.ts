// The page: three screens, chosen by the address.

import { keepingPlaces } from "./blocks/film";
import { startCheck } from "./check/screen";
import { find } from "./dom";
import { loadEngine } from "./engine";
import { failureOf } from "./failure";
import { openLesson } from "./learn/screen";
import { notify, notifyFailure } from "./notice";
import { openSolve, startSolve } from "./solve/screen";
import { inEachLocale, locale, switchLocale, translate } from "./locale";

const SCREENS = { check: loadEngine, solve: openSolve, learn: openLesson };

function screenOf(hash: string): keyof typeof SCREENS {
  if (hash.startsWith("#learn")) return "learn";
  return /^#(solve|v\d)/.test(hash) ? "solve" : "check";
}

function route(): void {
  const screen = screenOf(location.hash);
  for (const name of Object.keys(SCREENS)) {
    find(`${name}-screen`, HTMLElement).hidden = name !== screen;
    find(`to-${name}`, HTMLElement).ariaCurrent = name === screen ? "page" : null;
  }
  notify();
  SCREENS[screen](location.hash).catch((error: unknown) => notifyFailure(failureOf(error)));
}

const switcher = find("locale", HTMLButtonElement);
switcher.onclick = () => {
  keepingPlaces(switchLocale);
  if (screenOf(location.hash) === "learn") route();
};
inEachLocale(() => {
  translate();
  [switcher.lang, switcher.textContent] = locale === "ko" ? ["en", "English"] : ["ko", "한국어"];
});
startCheck();
startSolve();
find("unstarted", HTMLElement).remove();
addEventListener("hashchange", route);
route();
