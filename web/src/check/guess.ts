// Tells the language and the puzzle from the way that `solution` is defined.

import type { Puzzle } from "../engine/types";

/** The first that matches wins. Each captures the parameters. */
const DEFINITIONS: [language: string, definition: RegExp][] = [
  ["python", /^[ \t]*def solution\s*\(((?:[^()]|\([^()]*\))*)\)[ \t]*(?::(?!\s*Int\b)|->)/m],
  ["python", /^solution\s*=\s*lambda([^:]*):/m],
  // Ruby and Scala, then Go.
  ["other", /^[ \t]*def solution\s*\(([^()]*)\)/m],
  ["other", /\bfunc solution\s*\(([^():]*)\)/],
  ["swift", /\bfunc solution\s*\(([^()]*)/],
  ["kotlin", /\bfun solution\s*\(([^()]*)/],
  ["javascript", /\bfunction solution\s*\(([^()]*)/],
  ["javascript", /\bsolution\s*=\s*(?:function\s*)?\(([^()]*)/],
  ["javascript", /\bsolution\s*=\s*(\w+)\s*=>/],
  ["cpp", /\bsolution\s*\(((?:const\s+)?(?:std::)?vector[^()]*)/],
  ["java", /\bint\s+solution\s*\(((?:final\s+)?int\s*\w*\s*\[\]\s*\[\][^()]*)/],
  // C and C#.
  ["other", /\bint solution\s*\((int\b[^()]*)/],
  // Only C++ can name the board's type anew.
  ["cpp", /\b(?:int|long|auto) solution\s*\(([^()]*)/],
];

export function guess(code: string): { language?: string; puzzle?: Puzzle } {
  for (const [language, definition] of DEFINITIONS) {
    const parameters = definition.exec(code)?.[1];
    if (parameters === undefined) continue;
    // One with a default is the learner's own, unless it is the cursor. C also passes sizes.
    const isPassed = (one: string) => /^\s*[rc]\b|^[^=]+$/.test(one) && !/size_t|^\s*$/.test(one);
    const passed = parameters
      .replace(/\[[^\]]*\]|\([^)]*\)/g, "")
      .split(",")
      .filter(isPassed);
    return { language, puzzle: ({ 1: "robot", 3: "cards" } as const)[passed.length] };
  }
  return {};
}
