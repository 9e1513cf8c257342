// The solution's worker: it answers calls, and passes on what is printed.

import type { Call, Files, FromSandbox } from "../judge/messages";

const KEPT_CHARS = 8 << 10;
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
    let [tail, count, sent] = ["", 0, 0];
    const send = () => {
      if (tail.length > KEPT_CHARS) tail = `...${tail.slice(-KEPT_CHARS)}`;
      post(["prints", tail]);
      sent = now();
    };
    const print = (text: string) => {
      tail = tail.length > 16 * KEPT_CHARS ? tail.slice(-KEPT_CHARS) + text : tail + text;
      if (++count <= EAGER_PRINTS || now() - sent > PRINTS_EVERY_MS) send();
    };
    port.onmessage = async ({ data: files }: MessageEvent<Files>) => {
      const answer = await start(files, print).catch((error) => post(["failed", String(error)]));
      if (!answer) return;
      port.onmessage = ({ data: call }: MessageEvent<Call>) => {
        [tail, count] = ["", 0];
        const message = answer(call);
        if (count > EAGER_PRINTS) send();
        post(message);
      };
      post(["ready", ""]);
    };
  };
}
