// The first screen: an editor, a Check button, and the report.

import cardsJavaScript from "../../../examples/cards_faulty.js?raw";
import cardsPython from "../../../examples/cards_faulty.py?raw";
import robotPython from "../../../examples/robot_faulty.py?raw";
import { button, find } from "../dom";
import { decodeFile, detect, isEngineLoaded, loadEngine } from "../engine";
import type { Puzzle, Summary, Translated } from "../engine/types";
import { failureOf } from "../failure";
import * as judge from "../judge";
import { isRunnable } from "../judge/messages";
import { notify, notifyFailure } from "../notice";
import { inEachLocale, locale, t } from "../locale";
import { loadDraft, storeDraft } from "./draft";
import { Editor } from "./editor";
import { Report } from "./report";
import { drawSuite } from "./suite";

const MAX_CODE_BYTES = 1 << 20;
const MAX_SECONDS = 3600;
const [budget, timeLimit] = ["budget", "time-limit"].map((name) => {
  const seconds = Number(new URLSearchParams(location.search).get(name));
  return seconds > 0 && seconds <= MAX_SECONDS ? seconds : undefined;
});

const screen = find("check-screen", HTMLElement);
const puzzle = find("puzzle", HTMLSelectElement);
const language = find("language", HTMLSelectElement);
const checkButton = find("check", HTMLButtonElement);
const stopButton = find("stop", HTMLButtonElement);
const picker = find("file", HTMLInputElement);
const suite = find("suite", HTMLElement);

const draft = loadDraft();
const editor = new Editor(find("editor", HTMLElement), draft.code, {
  change: edited,
  check: () => void check(),
});
const report = new Report((line) => editor.goToLine(line));
const examples = [
  { title: "draw.cards.title", language: "Python", file: cardsPython },
  { title: "draw.cards.title", language: "JavaScript", file: cardsJavaScript },
  { title: "draw.robot.title", language: "Python", file: robotPython },
].map((example) => {
  // The first line of each names a command.
  const code = example.file.replace(/.*\s+/, "");
  return { ...example, code, button: button("", () => open(code), "link") };
});

/** What the code last said it is. The user's own choice stands until the code says otherwise. */
let detected: ReturnType<typeof detect> | undefined;
/** The code that `detected` is taken from when the engine has loaded. */
let startingCode = draft.language ? draft.code : "";
/** The code that the report is about. */
let checked: string | undefined;
/** What the running check is doing. */
let stage: (() => string) | undefined;

export function startCheck(): void {
  [puzzle.value, language.value] = [draft.puzzle, draft.language];
  for (const select of [puzzle, language]) select.selectedIndex = Math.max(select.selectedIndex, 0);
  puzzle.onchange = language.onchange = () => (save(), showChoice(), showState());
  checkButton.onclick = () => void check();
  stopButton.onclick = judge.stop;
  find("examples", HTMLElement).append(...examples.map((example) => example.button));
  find("open", HTMLElement).onclick = () => picker.click();
  picker.onchange = () => (void read(picker.files?.[0]), (picker.value = ""));
  // A file that is dropped anywhere else would replace the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (screen.hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void read(event.dataTransfer.files[0]);
    });
  }
  if (!draft.language) edited();
  inEachLocale(() => (showChoice(), showState()));
}

async function read(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MAX_CODE_BYTES) return notify("web.code_too_long");
  const bytes = await file.arrayBuffer().catch(() => notify("web.unreadable"));
  if (bytes) decodeFile(bytes).then(open, (error: unknown) => notifyFailure(failureOf(error)));
}

function open(code: string): void {
  notify();
  if (examples.some((example) => example.code === code)) draft.counterexample = "";
  [detected, startingCode] = [undefined, ""];
  editor.code = code;
}

function edited(): void {
  if (isEngineLoaded) followCode();
  // Whoever needs the engine next reports a failure to load it.
  else loadEngine().then(edited, () => {});
  const isOtherChoice = puzzle.value !== draft.puzzle || language.value !== draft.language;
  save();
  showState();
  // CodeMirror takes no change of settings while it reports one of its own.
  if (isOtherChoice) queueMicrotask(showChoice);
}

/** Chooses the language and the puzzle that the code is written for, if either has changed. */
function followCode(): void {
  const [before, now] = [detected ?? detect(startingCode), detect(editor.code)];
  detected = { language: now.language ?? before.language, puzzle: now.puzzle ?? before.puzzle };
  if (now.language && now.language !== before.language) language.value = now.language;
  if (now.puzzle && now.puzzle !== before.puzzle) puzzle.value = now.puzzle;
}

function save(): void {
  Object.assign(draft, { code: editor.code, puzzle: puzzle.value, language: language.value });
  // With no language stored, the next visit tells it from the code.
  const isDetected = isEngineLoaded || startingCode === draft.code;
  if (!storeDraft(isDetected ? draft : { ...draft, language: "" })) notify("web.not_saved");
}

/** Shows the report, or the suite for a language that cannot run here. */
function showChoice(): void {
  editor.configure(language.value);
  const runs = isRunnable(language.value);
  [report.element.hidden, suite.hidden] = [!runs, runs];
  if (runs) return;
  judge.stop();
  const name = language.selectedOptions[0]?.text ?? "";
  loadEngine().then(
    () => suite.replaceChildren(...drawSuite(puzzle.value as Puzzle, language.value, name)),
    (error: unknown) => notifyFailure(failureOf(error)),
  );
}

function showState(): void {
  const { code } = draft;
  const label = checked === undefined ? "web.check" : "web.check_again";
  checkButton.textContent = t(isRunnable(draft.language) ? label : "web.suite.show");
  checkButton.ariaDisabled = String(Boolean(stage));
  if (!stage && document.activeElement === stopButton) checkButton.focus();
  stopButton.hidden = find("progress", HTMLElement).hidden = !stage;
  find("stage", HTMLElement).textContent = stage?.() ?? "";
  find("stale", HTMLElement).hidden = !isRunnable(draft.language) || (checked ?? code) === code;
  // An example never replaces the user's own code.
  const isOwn = code.trim() !== "" && examples.every((example) => example.code !== code);
  find("examples", HTMLElement).hidden = isOwn;
  for (const example of examples) {
    example.button.textContent = `${t(example.title)} · ${example.language}`;
  }
}

function showStage(words: string | Translated<string>): void {
  stage = () => (typeof words === "string" ? t(words) : words[locale]);
  showState();
}

async function check(): Promise<void> {
  // The engine tells the language. If it cannot be loaded, the check itself says so.
  if (!isEngineLoaded) await loadEngine().then(edited, () => {});
  const { code, language } = draft;
  if (stage) return;
  if (!isRunnable(language)) return (suite.focus({ preventScroll: true }), reveal());
  if (!code.trim()) return notify("web.no_code");
  if (new Blob([code]).size > MAX_CODE_BYTES) return notify("web.code_too_long");
  notify();
  checked = code;
  report.begin();
  editor.mark();
  showStage("web.stage.starting");
  reveal();
  let summary: Summary | undefined;
  try {
    const task = { ...draft, language, budget, timeLimit };
    summary = await judge.check(task, { stage: showStage, report: (part) => report.add(part) });
    draft.counterexample = summary.last;
    save();
  } catch (error) {
    notifyFailure(failureOf(error));
    find("notice", HTMLElement).scrollIntoView({ block: "nearest" });
  }
  stage = undefined;
  showState();
  if (editor.code === code) editor.mark(summary?.places[0]);
  report.end(summary);
}

/** On a narrow screen the report is below the editor. */
function reveal(): void {
  const result = find("result", HTMLElement);
  if (result.offsetTop > find("source", HTMLElement).offsetTop) {
    find("run", HTMLElement).scrollIntoView();
  }
}
