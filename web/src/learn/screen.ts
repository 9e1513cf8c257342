// The third screen: the lessons of docs/learn, which are fetched when they are first opened.

import { find } from "../dom";
import { fail } from "../failure";
import { locale } from "../locale";

/** Each is the page's own HTML, made by the build. */
const LESSONS = import.meta.glob<string>("../../../docs/learn/*.md", { import: "default" });

/** `hash` is such as `#learn/robot/4`, where the number is that of a part. */
export async function openLesson(hash: string): Promise<void> {
  const [, name, part] = hash.split("/");
  const puzzle = name === "robot" ? "robot" : "cards";
  const file = `../../../docs/learn/${puzzle}${locale === "ko" ? ".ko" : ""}.md`;
  const html = await LESSONS[file]?.().catch(() => fail("download", puzzle));
  if (hash !== location.hash) return;
  const lesson = find("lesson", HTMLElement);
  lesson.innerHTML = html ?? "";
  for (const link of find("lessons", HTMLElement).querySelectorAll("a")) {
    link.ariaCurrent = link.hash.endsWith(puzzle) ? "page" : null;
  }
  (lesson.querySelectorAll("h2")[Number(part) - 1] ?? document.body).scrollIntoView();
}
