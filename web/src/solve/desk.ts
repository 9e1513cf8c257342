// The work of the second screen. The grid, the answer and the link all come from its text.

import type { Puzzle } from "../engine/types";
import type { Format } from "../work";

export interface Desk {
  /** It stays the same through every change. An entry of the browser's history holds only this. */
  id: number;
  puzzle: Puzzle;
  text: string;
  /** Those pressed in the game so far, each followed by a space. */
  keys: string;
  isPlaying: boolean;
}

/** The first official example of each. */
export const SAMPLES = {
  cards: "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0",
  robot: "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]",
};

export function newDesk(puzzle: Puzzle, text = SAMPLES[puzzle], isPlaying = false): Desk {
  return { id: Math.random(), puzzle, text, keys: "", isPlaying };
}

export const DESK: Format<Desk> = {
  key: "board.v1",
  blank: newDesk("cards"),
  text: "text",
  isOwn: ({ puzzle, text, keys }) => keys !== "" || ![SAMPLES[puzzle], ""].includes(text),
};
