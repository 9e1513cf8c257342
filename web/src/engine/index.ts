// The Rust crates, on the page's own thread. A check has another copy, in a worker.

import init, * as wasm from "../../generated/fewest_engine";
import url from "../../generated/fewest_engine_bg.wasm?url";
import initDecoder, { decode } from "../../generated/fewest_decoder";
import decoderUrl from "../../generated/fewest_decoder_bg.wasm?url";
import { download, fail } from "../failure";
import { locale } from "../locale";
import type { Game, Puzzle, Refusal, Refused, Solved, Suite } from "./types";

export let isEngineLoaded = false;
let loading: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") fail("browser", "WebAssembly");
  const bytes = await download(url);
  const module = await WebAssembly.compile(bytes).catch(() => fail("browser", "WebAssembly SIMD"));
  await init({ module_or_path: module });
  isEngineLoaded = true;
  return module;
}

/** The other functions need this done. After a failure it tries again. */
export function loadEngine(): Promise<WebAssembly.Module> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** The engine, set to the page's language. */
function localised(): typeof wasm {
  wasm.setLocale(locale);
  return wasm;
}

export function solve(puzzle: Puzzle, text: string): Solved | Refused {
  return JSON.parse(localised().solve(puzzle, text));
}

/** The puzzle that `text` is nearer to being a board of. A tie goes to the `chosen` one. */
export function puzzleOf(chosen: Puzzle, text: string): Puzzle {
  return wasm.puzzleOf(chosen, text) as Puzzle;
}

/** Why a solution cannot be run on `text`, if it cannot. */
export function refuseInput(puzzle: Puzzle, text: string): Refusal | null {
  return JSON.parse(localised().refuseInput(puzzle, text));
}

/** `text` is a board that `solve` has taken. */
export function newGame(puzzle: Puzzle, text: string): Game {
  const game = new wasm.Game(puzzle, text);
  return { press: (key) => game.press(key), view: () => (localised(), JSON.parse(game.view())) };
}

export function suite(puzzle: Puzzle, language: string): Suite {
  return JSON.parse(localised().suite(puzzle, language));
}

export function detect(code: string): { language: string | null; puzzle: Puzzle | null } {
  return JSON.parse(wasm.detect(code));
}

/** The text of a file in any encoding. It does not need the engine. */
export async function decodeFile(bytes: ArrayBuffer): Promise<string> {
  await initDecoder({ module_or_path: await download(decoderUrl) });
  return decode(new Uint8Array(bytes));
}
