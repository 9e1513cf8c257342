// Where another browser's engine would pass a solution that fails in Node's, which is V8.

/** Node's stack holds about 14,000 small frames, and WebKit's four times as many. */
const FRAMES = 7000;

/** Calls `work` with room for no more than so many frames. It must not throw. */
export function onShortStack(work: () => string): string {
  let [room, result]: [number, string?] = [0];
  const dive = () => {
    try {
      dive();
    } catch {
      // This is the end of the stack.
    }
    if (++room === FRAMES) result = work();
  };
  dive();
  return result ?? work();
}

type Compare = (one: unknown, other: unknown) => number;
type Placed = { value: unknown; at: number };

/**
 * V8 asks a comparator only whether a later item gives less than 0 against an earlier one. So one
 * that returns a boolean moves nothing there, while other engines sort by it.
 */
export function sortAsV8(): void {
  if ([2, 1].sort((one, other) => (one > other) as never)[0] === 2) return;
  const { sort } = Array.prototype;
  function sortInPlace(this: unknown[], compare?: Compare) {
    if (typeof compare !== "function") return sort.call(this, compare);
    const moves = (later: Placed, earlier: Placed) => compare(later.value, earlier.value) < 0;
    const isFirst = (one: Placed, other: Placed) =>
      one.at > other.at ? moves(one, other) : !moves(other, one);
    const placed = Array.from(this, (value, at) => (value === undefined ? value : { value, at }));
    sort.call(placed, (one, other) => (isFirst(one, other) ? -1 : 1));
    placed.forEach((item, at) => (this[at] = item?.value));
    return this;
  }
  Object.assign(Array.prototype, {
    sort: sortInPlace,
    toSorted(this: unknown[], compare?: Compare) {
      return sortInPlace.call([...this], compare);
    },
  });
}
