// The JSON that web/engine gives.

export type Locale = "en" | "ko";
export type Puzzle = "cards" | "robot";
export type Translated<T> = Record<Locale, T>;

/** An input, as the command's JSON has it. */
export interface Board {
  board: number[][];
  r?: number;
  c?: number;
  start?: [row: number, col: number, lying: "h" | "v"];
  goal?: [row: number, col: number];
}

export interface Span {
  tone: "plain" | "good" | "bad" | "accent" | "strong" | "faint";
  text: string;
}

export interface Input {
  board: Board;
  answer: number | null;
}

/** Its markup holds numbers and the catalogues' words, and nothing that a user wrote. */
export interface Film {
  kind: "player" | "picture";
  markup: string;
  /** Where a picture is paused. */
  second?: number;
}

export type Block =
  | { kind: "headline"; span: Span }
  | { kind: "heading"; text: string }
  /** `lines` are those of the solution that it is about. */
  | { kind: "verbatim"; text: string; lines?: number[] }
  | { kind: "paragraph"; spans: Span[] }
  | { kind: "list"; items: string[] }
  | { kind: "table"; rows: Span[][] }
  | { kind: "lesson"; puzzle: Puzzle; part: number; text: string }
  | Film
  | ({ kind: "input" } & Input);

/** A part of a report. */
export type Part = Translated<{ blocks: Block[]; markdown: string }>;

export interface Place {
  kind: string;
  line: number;
  end_line: number;
}

/** The part of `check --json` that the page uses. */
export interface Summary {
  verdict: string;
  cases: number;
  causes: string[];
  rules: string[];
  places: Place[];
  /** The counterexample to try first in the next check, or nothing. */
  last: string;
}

export interface Solved extends Input {
  headline: string;
  /** Said if the text gives another answer. */
  remark: string | null;
  player: Film;
}

/** Why a text is no input, and which part of it and which cell are at fault. */
export interface Refusal {
  words: string;
  span?: [from: number, to: number] | null;
  cell?: [row: number, col: number] | null;
}

/** The board has the text's cells, if they make a rectangle. */
export interface Refused {
  refusal: Refusal;
  board: Board | null;
}

export interface Game {
  /** Says whether the key has a use. */
  press(key: string): boolean;
  view(): {
    picture: Film;
    status: string;
    /** The hint, the review of a finished game, or what the last move did. */
    news: string;
    /** The last move was illegal. */
    refused: boolean;
    /** Wasted ones are named only when the game is over. */
    made: { name: string; narration: string; waste: string | null }[];
    moves: GameButton[];
    actions: GameButton[];
  };
}

export interface GameButton {
  key: string;
  label: string;
  /** Of a move, for a screen reader. */
  name?: string;
  hinted?: boolean;
}

export interface Suite {
  command: string;
  cases: { note: string; input: Input }[];
}
