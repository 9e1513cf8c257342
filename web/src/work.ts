// The one owner of what the user has made on a screen. The screen is drawn from it, and changes it
// only by `edit` or `replace`. Whatever is replaced, by this tab or another, joins a list of earlier
// versions, from which it can be brought back.

import { button, make } from "./dom";
import { ifChanged, inEachLocale, locale, t } from "./locale";
import { notify } from "./notice";
import { load, loadShared, store, storeInTab, storeShared } from "./storage";

const MOST_VERSIONS = 20;
/** Of the earlier versions together, so that they leave room in the storage for the present one. */
const MOST_CHARS = 1 << 20;
const TITLE_CHARS = 120;

export interface Format<T> {
  /** It holds the version, so that no page overwrites what it cannot read. */
  key: string;
  /** It also gives each field that a stored work lacks. */
  blank: T;
  /** The field that has the user's text. */
  text: keyof T;
  /** False of what the page itself gave, which is neither listed nor kept for the next visit. */
  isOwn(work: T): boolean;
}

interface Version<T> {
  time: number;
  work: T;
}

export class Work<T extends object> {
  #now: T;
  readonly #format: Format<T>;
  readonly #list: HTMLElement;
  readonly #onChange: () => void;

  constructor(format: Format<T>, list: HTMLElement, onChange: () => void) {
    [this.#format, this.#list, this.#onChange] = [format, list, onChange];
    this.#now = this.#parse(load(format.key));
    inEachLocale(() => this.#showEarlier());
    addEventListener("storage", () => this.#showEarlier());
  }

  get now(): Readonly<T> {
    return this.#now;
  }

  /** The present version or else the latest of the earlier ones, of those that `fit`. */
  find(fits: (work: T) => boolean): T | undefined {
    return [this.#now, ...this.#versions().map(({ work }) => work)].find(fits);
  }

  /** A step that the user can take back by hand. */
  edit(changes: Partial<T>): void {
    this.#become({ ...this.#now, ...changes });
  }

  replace(changes: Partial<T>): void {
    const next = { ...this.#now, ...changes };
    const others = this.#versions().filter(({ work }) => !this.#isSame(work, next));
    this.#keep(this.#now, others);
    this.#become(next);
  }

  #become(next: T): void {
    const { key, text, isOwn } = this.#format;
    const isShared = isOwn(next) || (isOwn(this.#now) && next[text] === "");
    const shared = this.#parse(loadShared(key));
    if (isShared && !this.#isSame(shared, this.#now)) this.#keep(shared, this.#versions());
    this.#now = next;
    if (!(isShared ? store : storeInTab)(key, JSON.stringify(next))) notify("web.not_saved");
    this.#showEarlier();
    this.#onChange();
  }

  #parse(stored: string | null): T {
    const { blank, text } = this.#format;
    try {
      const work = { ...blank, ...JSON.parse(stored ?? "{}") };
      if (Object.entries(blank).every(([name, it]) => typeof work[name] === typeof it)) return work;
    } catch {
      // Shown below.
    }
    // Whatever it is, its owner may want it.
    return { ...blank, [text]: stored };
  }

  #isSame(one: T, other: T): boolean {
    return one[this.#format.text] === other[this.#format.text];
  }

  #versions(): Version<T>[] {
    try {
      const stored: Version<T>[] = JSON.parse(loadShared(`${this.#format.key}.earlier`) ?? "[]");
      return stored.map(({ time, work }) => ({ time, work: this.#parse(JSON.stringify(work)) }));
    } catch {
      return [];
    }
  }

  #keep(work: T, others: Version<T>[]): void {
    const versions = this.#format.isOwn(work)
      ? [{ time: Date.now(), work }, ...others.filter((it) => !this.#isSame(it.work, work))]
      : others;
    const isTooMuch = () => versions.length > 1 && JSON.stringify(versions).length > MOST_CHARS;
    while (versions.length > MOST_VERSIONS || isTooMuch()) versions.pop();
    this.#storeVersions(versions);
  }

  #storeVersions(versions: Version<T>[]): void {
    storeShared(`${this.#format.key}.earlier`, JSON.stringify(versions));
  }

  #showEarlier(): void {
    const versions = this.#versions().filter(({ work }) => !this.#isSame(work, this.#now));
    this.#drawEarlier(JSON.stringify(versions));
  }

  /** A button that was replaced in the middle of a click would lose it. */
  readonly #drawEarlier = ifChanged((stored: string) => {
    const versions: Version<T>[] = JSON.parse(stored);
    const summary = this.#list.querySelector("summary") ?? make("summary", {});
    const offer = ({ time, work }: Version<T>) => {
      const when = new Date(time).toLocaleString(locale, {
        dateStyle: "short",
        timeStyle: "short",
      });
      const title = `${when} · ${String(work[this.#format.text]).slice(0, TITLE_CHARS)}`;
      return button(title, () => (this.replace(work), summary.focus()));
    };
    const forget = () => (this.#storeVersions([]), this.#showEarlier());
    summary.textContent = t("web.earlier", { count: versions.length });
    this.#list.hidden = versions.length === 0;
    this.#list.replaceChildren(
      summary,
      ...versions.map(offer),
      button(t("web.earlier.delete"), forget, "quiet"),
    );
  });
}
