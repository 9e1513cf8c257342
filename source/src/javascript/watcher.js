// A second thread, which makes the harness say where the solution is when that is asked for.

"use strict";

const fs = require("fs");
const path = require("path");
const { workerData: started } = require("worker_threads");

const WHERE_FILE = path.join(__dirname, "fewest.where");
const PAUSE_MS = 50;

Atomics.store(started, 0, 1);
Atomics.notify(started, 0);
while (!fs.existsSync(WHERE_FILE)) Atomics.wait(started, 0, 1, PAUSE_MS);

// Only the inspector can run code in a thread that never returns to its event loop.
const session = new (require("inspector").Session)();
session.connectToMainThread();
session.post("Runtime.evaluate", { expression: "fewestReplyWithPlace()" });
// The session would end with this thread.
Atomics.wait(started, 0, 1);
