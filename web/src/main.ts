// The page: two screens, chosen by the address.

import { keepingPlaces } from "./blocks/film";
import { startCheck } from "./check/screen";
import { find } from "./dom";
import { loadEngine } from "./engine";
import { failureOf } from "./failure";
import { notify, notifyFailure } from "./notice";
import { openSolve, startSolve } from "./solve/screen";
import { inEachLocale, locale, switchLocale, translate } from "./locale";

function route(): void {
  const screen = /^#(solve|v\d)/.test(location.hash) ? "solve" : "check";
  for (const name of ["check", "solve"]) {
    find(`${name}-screen`, HTMLElement).hidden = name !== screen;
    find(`to-${name}`, HTMLElement).ariaCurrent = name === screen ? "page" : null;
  }
  notify();
  const opened = screen === "solve" ? openSolve(location.hash) : loadEngine();
  opened.catch((error: unknown) => notifyFailure(failureOf(error)));
}

const switcher = find("locale", HTMLButtonElement);
switcher.onclick = () => keepingPlaces(switchLocale);
inEachLocale(() => {
  translate();
  [switcher.lang, switcher.textContent] = locale === "ko" ? ["en", "English"] : ["ko", "한국어"];
});
startCheck();
startSolve();
find("unstarted", HTMLElement).remove();
addEventListener("hashchange", route);
route();
