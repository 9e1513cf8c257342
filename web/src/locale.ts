// The page's own words, from the catalogues, in the reader's language.

import draw from "../../present/locales/draw.yml";
import web from "../../present/locales/web.yml";
import type { Locale } from "./engine/types";
import { load, store } from "./storage";

const CATALOGUE = { ...draw, ...web };

export let locale: Locale = /^ko\b/.test(load("locale") ?? navigator.language) ? "ko" : "en";
const listeners: (() => void)[] = [];

export function t(key: string, blanks: Record<string, string | number> = {}): string {
  const words = CATALOGUE[key]?.[locale] ?? key;
  return words.replace(/%\{(\w+)\}/g, (_, name: string) => String(blanks[name]));
}

/** Calls `show` now, and whenever the language changes. */
export function inEachLocale(show: () => void): void {
  listeners.push(show);
  show();
}

/** Gives a `draw` that does nothing while its arguments and the language stay the same. */
export function ifChanged<A extends unknown[]>(draw: (...given: A) => void): (...given: A) => void {
  let last: unknown[] = [];
  return (...given) => {
    const now = [locale, ...given];
    if (now.every((it, at) => it === last[at])) return;
    last = now;
    draw(...given);
  };
}

export function switchLocale(): void {
  locale = locale === "ko" ? "en" : "ko";
  store("locale", locale);
  for (const show of listeners) show();
}

/** Fills in the words that index.html names. */
export function translate(): void {
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll<HTMLElement>("[data-words], [data-label]")) {
    const { words, label } = element.dataset;
    if (words) element.textContent = t(words);
    if (label) element.ariaLabel = t(label);
  }
}
