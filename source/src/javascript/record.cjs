// The hooks that log what a JavaScript solution does. recording.rs describes the log.

"use strict";

const MAX_LOG_CHARS = 4_000_000;
/** A container with more items is not looked into, and a part with more numbers is one hash. */
const [MAX_ITEMS, MAX_NUMBERS] = [16, 12];
/** Boards are logged at so many calls of each function. */
const CALLS_WITH_BOARDS = 400;
const HUGE = 1e9;
const BOARD_SITE = 0;
/** The details that a request may ask for. */
const [QUEUES, ALL, BOARDS] = [0, 1, 2];

/** @param {string} text */
function hashed(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 131 + text.charCodeAt(at)) % 999_999_937;
  return HUGE + hash;
}

/** The items of a container, or the fields of an object. No getter is run. @param {any} value */
function items(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return /** @type {any[]} */ (value);
  if (value instanceof Set || value instanceof Map) {
    return value.size > MAX_ITEMS ? undefined : [...value.values()];
  }
  return Object.values(Object.getOwnPropertyDescriptors(value)).map((field) => field.value);
}

/**
 * The numbers in a value, in order. Anything else stands as its hash.
 * @type {(value: any, depth?: number) => number[]}
 */
function numbers(value, depth = 0) {
  if (typeof value === "number" || typeof value === "boolean") {
    return [Math.abs(Number(value)) < HUGE ? Math.trunc(Number(value)) : hashed(String(value))];
  }
  if (typeof value === "string" || typeof value === "bigint") return [hashed(String(value))];
  const parts = value && typeof value === "object" && depth <= 3 && items(value);
  if (!parts || parts.length > MAX_ITEMS) return [-1];
  const found = [];
  for (const part of parts) found.push(...numbers(part, depth + 1));
  return depth && found.length > MAX_NUMBERS ? [hashed(found.join())] : found;
}

/**
 * `value`, with `number` in the place of the one that `numbers` has at `index`.
 * @type {(value: any, index: number, number: number) => any}
 */
function replaced(value, index, number) {
  if (typeof value === "number") return index === 0 ? number : value;
  if (!value || typeof value !== "object") return value;
  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  for (const [key, part] of Object.entries(value)) {
    copy[key] = replaced(part, index, number);
    index -= numbers(part, 1).length;
  }
  return copy;
}

/** The cells of a variable, if it may be a board. @param {() => any} get */
function asBoard(get) {
  try {
    return [4, 16].includes(get().length) ? numbers(get()) : [];
  } catch {
    return []; // The name is not in scope here, or has no value yet.
  }
}

/** Each method but `start` and `text` is a hook, which gives back the value that it is given. */
function newRecorder() {
  let [first, last, wanted, steps, chars, isCut] = [Infinity, Infinity, ALL, 0, 0, false];
  let lines = /** @type {string[]} */ ([]);
  let keys = /** @type {unknown[]} */ ([]);
  let visits = /** @type {number[]} */ ([]);
  const changes = /** @type {Map<string, number[][]>} */ (new Map());

  /** @type {<T>(site: number, value: T, detail?: number) => T} */
  const log = (site, value, detail = ALL) => {
    if (++steps <= first) return value;
    isCut = isCut || steps > last || chars > MAX_LOG_CHARS;
    if (isCut) throw new RangeError("out of steps");
    if (detail > wanted) return value;
    const line = [site, ...numbers(value)].join(" ");
    chars += line.length + 1;
    lines.push(line);
    return value;
  };

  /** Counts a visit to `site`, and gives what the request changes at it. @param {number} site */
  const change = (site) => {
    const nth = (visits[site] = (visits[site] ?? -1) + 1);
    return changes.size ? changes.get(`${site} ${nth}`) : undefined;
  };

  /** @type {Record<string, (site: any, value: any, more: any) => unknown>} */
  const hooks = {
    put: (site, value) => log(site, value, QUEUES),
    take: (site, value) => log(site, value, QUEUES),
    look: log,
    test: (site, value) => (log(site, Boolean(value)), change(site) ? !value : value),
    // Reversed, `min` gives the second least, and a sort swaps the first two.
    choice(site, min) {
      const other = (/** @type {number[]} */ ...all) => all.sort((a, b) => a - b)[1] ?? all[0];
      return (log(site, true), change(site) ? other : min);
    },
    sorted(site, list) {
      if ((log(site, true), change(site))) list.unshift(...list.splice(1, 1));
      return list;
    },
    *each(site, values) {
      for (const value of values) yield log(site, value, QUEUES);
    },
    loop: (site) => log(site, []),
    call: (site, lastArgument) => (log(site, []), lastArgument),
    scan: (site, values) => (log(site, Array.isArray(values) ? values.length : 0), values),
    key: (index) => (keys.push(index), index),
    write: (site, indexes, index) => (log(site, keys.splice(-indexes)), index),
    read(site, indexes, value) {
      log(site, [typeof value === "object" ? -1 : value, ...keys.splice(-indexes)]);
      return value;
    },
    function(site, values, /** @type {(() => any)[] | false} */ boards) {
      log(site, values);
      change(site);
      if (!boards || (visits[site] ?? 0) >= CALLS_WITH_BOARDS) return;
      boards.map(asBoard).forEach((cells, number) => {
        if (cells.length === 16) log(BOARD_SITE, [number, cells.slice(0, 8), cells.slice(8)]);
      });
    },
    return(site, value) {
      const changed = (log(site, value), change(site)) ?? [];
      return changed.reduce((old, [index = 0, number = 0]) => replaced(old, index, number), value);
    },
  };

  return {
    ...hooks,
    withBoards: false,
    /** Takes the head of a `record` request, and gives the input that follows it. */
    start(/** @type {number[]} */ [from = 0, to = 0, detail = ALL, count = 0, ...rest]) {
      [first, last, wanted, steps, chars, lines, keys, visits] = [
        from,
        to,
        detail,
        0,
        0,
        [],
        [],
        [],
      ];
      this.withBoards = detail === BOARDS;
      for (let at = 0; at < 4 * count; at += 4) {
        const visit = `${rest[at]} ${rest[at + 1]}`;
        changes.set(visit, [...(changes.get(visit) ?? []), rest.slice(at + 2, at + 4)]);
      }
      return rest.slice(4 * count);
    },
    text: (/** @type {string} */ answer) =>
      [`${isCut ? "cut" : answer} ${steps}`].concat(lines).join("\n"),
  };
}

module.exports = { newRecorder };
