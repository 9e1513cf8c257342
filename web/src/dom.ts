// Making and finding elements. A string among the children is only ever text.

type Child = Node | string | false | null | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function button(words: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, words);
}

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

/** It keeps the text's node: WebKit drops a click if the node that was pressed is replaced. */
export function setWords(element: Element, words: string): void {
  if (element.firstChild) element.firstChild.nodeValue = words;
  else element.append(words);
}

/** Has a screen reader say `words`. */
export function announce(words: string): void {
  find("announcer", HTMLElement).textContent = words;
}
