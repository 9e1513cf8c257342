// The one line, above both screens, that says what has gone wrong.

import { find } from "./dom";
import type { Failure } from "./failure";
import { inEachLocale, t } from "./locale";

const FAILURES = {
  download: "web.failure.download",
  browser: "web.failure.browser",
  other: "web.failure.other",
};

const notice = find("notice", HTMLElement);
let words: (() => string) | undefined;

function show(): void {
  notice.hidden = !words;
  notice.textContent = words?.() ?? "";
}

/** With no key, it takes the notice away. */
export function notify(key?: string, blanks?: Record<string, string>): void {
  words = key ? () => t(key, blanks) : undefined;
  show();
}

export function notifyFailure({ kind, what }: Failure): void {
  notify(FAILURES[kind], { what });
}

inEachLocale(show);
