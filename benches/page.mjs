// The web page's size and times, and its cases against the command's. After `npm run build`:
//
//     node benches/page.mjs target/release/fewest

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, gzipped, launch, read, serve, visit } from "../tests/browser/support/site.mjs";
import { check, paste } from "../tests/browser/support/user.mjs";
import { initSync, solve } from "../web/generated/fewest_engine.js";

const ROUNDS = 5;
const RIGHT = [
  "examples/cards_right.py",
  "examples/robot_right.py",
  "tests/solutions/cards/right/memoised.js",
  "tests/solutions/robot/right/head_and_direction.js",
];

const [browser, site] = await Promise.all([launch(), serve()]);
const times = {};

async function time(name, work) {
  const start = performance.now();
  await work();
  (times[name] ??= []).push((performance.now() - start) / 1000);
}

/** In a new profile, up to the moment at which both the editor and the solvers answer. */
async function open() {
  const page = await visit(browser, "about:blank");
  site.sent.length = 0;
  await time("First load, until Solve has an answer", async () => {
    await page.goto(`${site.url}#solve`);
    await page.locator("#answer h2").waitFor();
  });
  await page.click("#to-check");
  return page;
}

let firstLoad;
for (let round = 0; round < ROUNDS; round += 1) {
  for (const file of ["cards_faulty.js", "cards_faulty.py"]) {
    const page = await open();
    firstLoad = gzipped(site.sent);
    await paste(page, read(`examples/${file}`));
    for (const turn of ["at first", "again"]) {
      await time(`Check to the whole report, \`${file}\`, ${turn}`, async () => {
        if (!(await check(page)).causes) throw new Error(`${file} got no cause`);
      });
    }
    await page.context().close();
  }
}
console.log("| Work | Measured |\n|---|---|");
console.log(`| First load, gzipped | ${Math.round(firstLoad / 1000)} kB |`);
for (const [name, all] of Object.entries(times)) {
  console.log(`| ${name} | ${all.sort((a, b) => a - b)[all.length >> 1].toFixed(1)} s |`);
}

const page = await open();
for (const file of RIGHT) {
  const { cases } = await check(page, read(file));
  const theirs = JSON.parse(
    execFileSync(process.argv[2], ["check", join(ROOT, file), "--json"]),
  ).cases;
  const share = `${Math.round((100 * cases) / theirs)}%`;
  console.log(`| Cases met, \`${file.split("/").pop()}\` | ${cases}: ${share} of the command's |`);
}
await browser.close();

// The engine by itself, in Node: reading, solving and drawing one board.
initSync({ module: readFileSync(join(ROOT, "web/generated/fewest_engine_bg.wasm")) });
for (const flags of ["cards --pairs 6", "robot --size 10", "robot --size 100"]) {
  const text = execFileSync(process.argv[2], ["gen", ...flags.split(" ")]).toString();
  const name = `Solve and draw \`${flags}\``;
  for (let round = 0; round < 200; round += 1) {
    await time(name, () => solve(flags.split(" ")[0], text));
  }
  console.log(`| ${name} | ${(1000 * Math.min(...times[name])).toFixed(2)} ms |`);
}
