// The solution's worker: it answers calls, and passes on what is printed.

import { type Call, type Files, type FromSandbox, MAX_PRINTS } from "../judge/messages";

/** So many prints of a call are sent at once, for it may hang next. Then they go now and again. */
const EAGER_PRINTS = 1000;
const PRINTS_EVERY_MS = 50;

/** Taken before the solution can replace it. */
export const now = performance.now.bind(performance);

type Start = (files: Files, print: (text: string) => void) => Promise<(call: Call) => FromSandbox>;

export function serve(start: Start): void {
  onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const post: (message: FromSandbox) => void = port.postMessage.bind(port);
    let [unsent, count, sent] = ["", 0, 0];
    const send = () => {
      // One more than is kept, so that the cut is noticed.
      post(["prints", unsent.slice(-MAX_PRINTS - 1)]);
      [unsent, sent] = ["", now()];
    };
    const print = (text: string) => {
      unsent = (unsent.length > 2 * MAX_PRINTS ? unsent.slice(-MAX_PRINTS) : unsent) + text;
      if (++count <= EAGER_PRINTS || now() - sent > PRINTS_EVERY_MS) send();
    };
    port.onmessage = async ({ data: files }: MessageEvent<Files>) => {
      const answer = await start(files, print).catch((error) => post(["failed", String(error)]));
      if (!answer) return;
      port.onmessage = ({ data: call }: MessageEvent<Call>) => {
        count = 0;
        const message = answer(call);
        if (unsent) send();
        post(message);
      };
      post(["ready", ""]);
    };
  };
}
