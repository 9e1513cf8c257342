// The work of the first screen, and the examples that it may start from.

import cardsJavaScript from "../../../examples/cards_faulty.js?raw";
import cardsPython from "../../../examples/cards_faulty.py?raw";
import robotPython from "../../../examples/robot_faulty.py?raw";
import type { Format } from "../work";

export interface Draft {
  code: string;
  /** The user's choices. An empty one is told from the code. */
  puzzle: string;
  language: string;
  /** The last one found, as the command's JSON. */
  counterexample: string;
  /** The one to run alone, as it was typed. */
  input: string;
}

export const EXAMPLES = [
  { title: "draw.cards.title", language: "Python", file: cardsPython },
  { title: "draw.cards.title", language: "JavaScript", file: cardsJavaScript },
  { title: "draw.robot.title", language: "Python", file: robotPython },
  // The first line of each names a command.
].map((example) => ({ ...example, code: example.file.replace(/.*\s+/, "") }));

export const DRAFT: Format<Draft> = {
  key: "draft.v1",
  blank: { code: "", puzzle: "", language: "", counterexample: "", input: "" },
  text: "code",
  isOwn: ({ code }) => code.trim() !== "" && EXAMPLES.every((example) => example.code !== code),
};
