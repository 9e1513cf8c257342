// The faulty solutions of examples/, without their first line, which names a command.

import cardsJavaScript from "../../../examples/cards_faulty.js?raw";
import cardsPython from "../../../examples/cards_faulty.py?raw";
import robotPython from "../../../examples/robot_faulty.py?raw";

export const EXAMPLES = [
  { puzzle: "cards", language: "Python", code: cardsPython },
  { puzzle: "cards", language: "JavaScript", code: cardsJavaScript },
  { puzzle: "robot", language: "Python", code: robotPython },
].map((example) => ({ ...example, code: example.code.replace(/.*\s+/, "") }));
