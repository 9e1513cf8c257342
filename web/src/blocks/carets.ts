// An excerpt has a row of carets under a line. Once that line wraps they point at something else,
// so the characters above them are marked in their place.

import { make } from "../dom";

const IN_EXCERPT = /^ +\| *\^+$/;
/** Python's traces have these. In a solution's prints they are no carets. */
const IN_TRACE = /^ +\|? *[~^]+$/;
/** What takes two columns, such as Hangul. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60]|\p{Emoji_Presentation}/u;

export function withMarks(text: string, isTrace: boolean): (Node | string)[] {
  const lines = text.split("\n");
  const isCarets = (at: number) =>
    at > 0 && (isTrace ? IN_TRACE : IN_EXCERPT).test(lines[at] ?? "");
  return lines.flatMap((line, at) => {
    if (isCarets(at)) return [];
    return [at ? "\n" : "", ...(isCarets(at + 1) ? marked(line, lines[at + 1] ?? "") : [line])];
  });
}

function marked(line: string, carets: string): (Node | string)[] {
  const [from, to] = [carets.search(/[~^]/), carets.length].map((column) => {
    let offset = 0;
    for (const symbol of line) {
      if (column <= 0) break;
      column -= WIDE.test(symbol) ? 2 : 1;
      offset += symbol.length;
    }
    return offset;
  });
  // A caret past the end of a line stands for what is missing there.
  return [line.slice(0, from), make("mark", {}, line.slice(from, to) || " "), line.slice(to)];
}
