import type { News } from "./messages";

/** From the judge's worker to the page. */
export function tell(news: News, transfer: Transferable[] = []): void {
  postMessage(news, { transfer });
}
