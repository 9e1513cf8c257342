// The first screen: an editor, a Check button, and the report.

import { refusal } from "../blocks/refusal";
import { button, find, setWords } from "../dom";
import { detect, isEngineLoaded, loadEngine, refuseInput } from "../engine";
import type { Puzzle, Summary, Translated } from "../engine/types";
import { failureOf } from "../failure";
import * as judge from "../judge";
import { type Task, isRunnable } from "../judge/messages";
import { ifChanged, inEachLocale, locale, t } from "../locale";
import { notify, notifyFailure } from "../notice";
import { SAMPLES } from "../solve/desk";
import { Work } from "../work";
import { DRAFT, type Draft, EXAMPLES } from "./draft";
import { Editor } from "./editor";
import { MAX_CODE_BYTES, takeFiles } from "./file";
import { Report } from "./report";
import { drawSuite } from "./suite";

const MAX_SECONDS = 3600;
const [budget, timeLimit] = ["budget", "time-limit"].map((name) => {
  const seconds = Number(new URLSearchParams(location.search).get(name));
  return seconds > 0 && seconds <= MAX_SECONDS ? seconds : undefined;
});

const puzzle = find("puzzle", HTMLSelectElement);
const language = find("language", HTMLSelectElement);
const checkButton = find("check", HTMLButtonElement);
const stopButton = find("stop", HTMLButtonElement);
const oneInput = find("one-input", HTMLDetailsElement);
const input = find("input", HTMLTextAreaElement);
const inputRefusal = find("input-refusal", HTMLElement);
const suite = find("suite", HTMLElement);

const work = new Work(DRAFT, find("earlier-code", HTMLElement), show);
const editor = new Editor(find("editor", HTMLElement), work.now.code, {
  change: (code, isWhole) => code !== work.now.code && (isWhole ? open(code) : work.edit({ code })),
  check: () => void check(),
});
const report = new Report({
  goToLine: (line) => editor.goToLine(line),
  run: (input) => void check(input),
});
const examples = EXAMPLES.map((example) => {
  const onclick = () => open(example.code, { counterexample: "" });
  return { ...example, button: button("", onclick, "link") };
});

/** What the report is about. */
let checked: Task | undefined;
/** What the running check is doing. */
let stage: (() => string) | undefined;

export function startCheck(): void {
  puzzle.onchange = () => work.edit({ puzzle: puzzle.value });
  language.onchange = () => work.edit({ language: language.value });
  input.oninput = () => (work.edit({ input: input.value }), inputRefusal.replaceChildren());
  checkButton.onclick = () => void check();
  find("run-input", HTMLElement).onclick = () => void check(input.value || input.placeholder);
  stopButton.onclick = judge.stop;
  find("examples", HTMLElement).append(...examples.map((example) => example.button));
  takeFiles(open);
  inEachLocale(show);
  // Whoever needs the engine next reports a failure to load it.
  loadEngine().then(show, () => {});
}

/** Other code, to which the user's choices do not apply. */
function open(code: string, more: Partial<Draft> = {}): void {
  notify();
  work.replace({ code, puzzle: "", language: "", ...more });
}

function show(): void {
  const draft = work.now;
  editor.code = draft.code;
  if (input.value !== draft.input) input.value = draft.input;
  // Where neither the user nor the code tells it, a list stays as it is.
  const told = isEngineLoaded ? detect(draft.code) : undefined;
  puzzle.value = draft.puzzle || told?.puzzle || puzzle.value;
  language.value = draft.language || told?.language || language.value;
  for (const select of [puzzle, language]) select.selectedIndex = Math.max(select.selectedIndex, 0);
  showChoice(puzzle.value as Puzzle, language.value, isEngineLoaded);

  const runs = isRunnable(language.value);
  const label = checked ? "web.check_again" : "web.check";
  setWords(checkButton, t(runs ? label : "web.suite.show"));
  find("stale", HTMLElement).hidden = !runs || !checked || isAbout(checked);
  find("examples", HTMLElement).hidden = DRAFT.isOwn(draft);
  for (const example of examples) {
    setWords(example.button, `${t(example.title)} · ${example.language}`);
  }
  showProgress();
}

function isAbout(task: Task): boolean {
  const isSameChoice = task.puzzle === puzzle.value && task.language === language.value;
  return isSameChoice && task.code === work.now.code;
}

/** Shows the report, or the suite for a language that cannot run here. */
const showChoice = ifChanged((puzzleName: Puzzle, languageName: string, hasEngine: boolean) => {
  editor.configure(languageName);
  input.placeholder = SAMPLES[puzzleName];
  inputRefusal.replaceChildren();
  const runs = isRunnable(languageName);
  report.element.hidden = oneInput.hidden = !runs;
  suite.hidden = runs;
  if (runs) return;
  judge.stop();
  const title = language.selectedOptions[0]?.text ?? "";
  if (hasEngine) suite.replaceChildren(...drawSuite(puzzleName, languageName, title));
  else loadEngine().then(show, (error: unknown) => notifyFailure(failureOf(error)));
});

function showProgress(): void {
  checkButton.ariaDisabled = String(Boolean(stage));
  if (!stage && document.activeElement === stopButton) checkButton.focus();
  stopButton.hidden = find("progress", HTMLElement).hidden = !stage;
  find("stage", HTMLElement).textContent = stage?.() ?? "";
}

function showStage(words: string | Translated<string>): void {
  stage = () => (typeof words === "string" ? t(words) : words[locale]);
  showProgress();
}

function showRunning(seconds: number): void {
  find("running", HTMLElement).textContent = seconds ? t("web.stage.long", { seconds }) : "";
}

/** With an input, it runs only that. */
async function check(input?: string): Promise<void> {
  // The engine tells the language. If it cannot be loaded, the check itself says so.
  if (!isEngineLoaded) await loadEngine().then(show, () => {});
  const { code, counterexample } = work.now;
  if (stage) return;
  if (!isRunnable(language.value)) return (suite.focus({ preventScroll: true }), reveal());
  if (!code.trim()) return notify("web.no_code");
  if (new Blob([code]).size > MAX_CODE_BYTES) return notify("web.code_too_long");
  const refused = input && isEngineLoaded && refuseInput(puzzle.value as Puzzle, input);
  if (refused) {
    oneInput.open = true;
    return inputRefusal.replaceChildren(refusal(refused, input));
  }
  const choice = { puzzle: puzzle.value, language: language.value };
  await run({ ...choice, code, counterexample, input, budget, timeLimit });
}

async function run(task: Task): Promise<void> {
  notify();
  checked = task;
  report.begin();
  editor.mark();
  showStage("web.stage.starting");
  showRunning(0);
  show();
  reveal();
  let summary: Summary | undefined;
  try {
    summary = await judge.check(task, {
      stage: showStage,
      running: showRunning,
      report: (part) => report.add(part),
    });
    work.edit({ counterexample: summary.last });
  } catch (error) {
    notifyFailure(failureOf(error));
    find("notice", HTMLElement).scrollIntoView({ block: "nearest" });
  }
  stage = undefined;
  showProgress();
  if (isAbout(task)) editor.mark(summary?.places[0]);
  report.end(summary);
}

/** On a narrow screen the report is below the editor. */
function reveal(): void {
  const result = find("result", HTMLElement);
  if (result.offsetTop > find("source", HTMLElement).offsetTop) {
    find("run", HTMLElement).scrollIntoView();
  }
}
