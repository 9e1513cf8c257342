// What the drivers of both browsers need.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** No test depends on it: it only ends one that would wait for ever. */
export const WAIT_MS = 120_000;
const POLL_MS = 40;

export function onPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  assert.ok(path, `this needs ${program} on PATH`);
  return path;
}

export async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Gives what `attempt` gives, once it no longer throws. */
export async function until(attempt) {
  for (const end = Date.now() + WAIT_MS; ; await sleep(POLL_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
