// The grid that is drawn on, by mouse, touch or keys.

import { button, find, make, setWords } from "../dom";
import type { Board, Puzzle, Refusal } from "../engine/types";
import { t } from "../locale";
import { ends } from "./link";
import { TOOLS, type Tool, resized, use, withCell } from "./tools";

/** On a phone, smaller cells could not be touched. */
export const MAX_DRAWN_SIDE = 16;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** For each tool, the keys of its name, of how to use it, and of what it puts on a cell. */
const WORDS = {
  card: { name: "web.tool.card", how: "web.tool.card.how", cell: "web.cell.card" },
  cursor: { name: "web.tool.cursor", how: "web.tool.cursor.how", cell: "web.cell.cursor" },
  wall: { name: "web.tool.wall", how: "web.tool.wall.how", cell: "web.cell.wall" },
  start: { name: "web.tool.start", how: "web.tool.start.how", cell: "web.cell.start" },
  goal: { name: "web.tool.goal", how: "web.tool.goal.how", cell: "web.cell.goal" },
  fault: { cell: "web.cell.fault" },
};

export class Drawing {
  readonly #onDraw: (board: Board) => void;
  readonly #tools = make("div", { className: "choices", role: "group" });
  readonly #grid = make("div", { role: "group" });
  readonly #help = make("small", {});
  #cells: HTMLButtonElement[][] = [];
  #board: Board = { board: [] };
  #puzzle: Puzzle = "cards";
  #tool: Tool = "card";
  #fault: Refusal["cell"];
  /** What a drag is leaving in the cells that it crosses, and the last of them. */
  #drag?: { value: number; row: number; col: number };

  constructor(onDraw: (board: Board) => void) {
    this.#onDraw = onDraw;
    find("drawing", HTMLElement).append(this.#tools, this.#grid, this.#help);
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => (this.#drag = undefined));
    }
  }

  /**
   * Changes the cells in place, so that the focus and a drag go on. With no board the grid takes no
   * clicks, but keeps its size, so that the text below it stays where it is.
   */
  show(puzzle: Puzzle, read: Board | null, fault?: Refusal["cell"]): void {
    const board = read ?? { board: resized(puzzle, { board: [] }, this.#cells.length || 4).board };
    const [rows, cols] = [board.board.length, board.board[0]?.length ?? 0];
    if (puzzle !== this.#puzzle || !this.#tools.firstChild) this.#offerTools(puzzle);
    [this.#board, this.#fault] = [board, fault];
    const fits = Math.max(rows, cols) <= MAX_DRAWN_SIDE;
    this.#tools.hidden = this.#grid.hidden = !fits;
    this.#tools.inert = this.#grid.inert = !read;
    const help = fits ? WORDS[this.#tool].how : "web.drawing.too_large";
    this.#help.textContent = t(read ? help : "web.drawing.unread");
    if (!fits) return;
    TOOLS[puzzle].forEach((tool, at) => {
      const element = this.#tools.children[at] as Element;
      setWords(element, t(WORDS[tool].name));
      element.ariaPressed = String(tool === this.#tool);
    });
    if (rows !== this.#cells.length || cols !== this.#cells[0]?.length) {
      this.#cells = board.board.map((line, row) => line.map((_, col) => this.#cell(row, col)));
      this.#grid.replaceChildren(...this.#cells.flat());
      this.#grid.style.setProperty("--cols", String(cols));
    }
    [this.#tools.ariaLabel, this.#grid.ariaLabel] = [t("web.tools"), t("web.drawing")];
    this.#grid.className = `grid ${puzzle} tool-${this.#tool}`;
    this.#cells.forEach((line, row) => line.forEach((cell, col) => this.#mark(cell, row, col)));
  }

  #offerTools(puzzle: Puzzle): void {
    [this.#puzzle, this.#tool] = [puzzle, TOOLS[puzzle][0]];
    const choose = (tool: Tool) => (
      (this.#tool = tool),
      this.show(puzzle, this.#board, this.#fault)
    );
    this.#tools.replaceChildren(...TOOLS[puzzle].map((tool) => button("", () => choose(tool))));
  }

  #cell(row: number, col: number): HTMLButtonElement {
    const cell = make("button", { type: "button", tabIndex: row + col ? -1 : 0 });
    const draw = () => this.#onDraw(use(this.#tool, this.#board, row, col));
    // Walls are drawn as the pointer goes down. A click with no `detail` has come from a key.
    cell.onclick = ({ detail }) => (this.#tool !== "wall" || detail === 0) && draw();
    cell.onpointerdown = (event) => {
      if (this.#tool !== "wall" || event.button !== 0) return;
      // Or a finger would stay bound to this cell.
      cell.releasePointerCapture(event.pointerId);
      this.#drag = { value: Number(!this.#board.board[row]?.[col]), row, col };
      draw();
    };
    cell.onpointerenter = () => this.#dragTo(row, col);
    cell.onfocus = () => this.#cells.flat().forEach((it) => (it.tabIndex = it === cell ? 0 : -1));
    cell.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cells[row + step[0]]?.[col + step[1]]?.focus();
    };
    return cell;
  }

  /** A quick pointer skips cells, so the whole line from the last one is drawn. */
  #dragTo(row: number, col: number): void {
    const from = this.#drag;
    if (!from) return;
    const steps = Math.max(Math.abs(row - from.row), Math.abs(col - from.col));
    let board = this.#board;
    for (let step = 1; step <= steps; step++) {
      const between = (start: number, end: number) =>
        start + Math.round(((end - start) * step) / steps);
      board = withCell(board, between(from.row, row), between(from.col, col), from.value);
    }
    this.#drag = { ...from, row, col };
    this.#onDraw(board);
  }

  #mark(cell: HTMLButtonElement, row: number, col: number): void {
    const value = this.#board.board[row]?.[col] ?? 0;
    const { start, goal } = ends(this.#board);
    const isAt = (top?: number, left?: number) => top === row && left === col;
    const other = start[2] === "h" ? [start[0], start[1] + 1] : [start[0] + 1, start[1]];
    const holds = {
      card: value,
      cursor: isAt(this.#board.r, this.#board.c),
      wall: value,
      start: isAt(start[0], start[1]) || isAt(...other),
      goal: isAt(...goal),
      fault: isAt(...(this.#fault ?? [])),
    };
    const things = [...TOOLS[this.#puzzle], "fault" as const].filter((thing) => holds[thing]);
    const what = things.map((thing) => t(WORDS[thing].cell, { label: value })).join(", ");
    cell.className = `${things.join(" ")} hue-${value % 6}`;
    // A map with a number above 1 shows it, as its error names it.
    const isNumbered = things.includes("card") || value > 1;
    setWords(cell, isNumbered ? String(value) : things.includes("goal") ? "★" : "");
    cell.ariaLabel = t("web.cell", { row, col, what: what || t("web.cell.empty") });
  }
}
