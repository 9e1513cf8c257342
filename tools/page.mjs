// Checks each Python and JavaScript file under the given folders with the page and with the
// command, one at a time, and lists where they differ. After `npm run build`:
//
//     node tools/page.mjs target/release/fewest tests/solutions tests/cases
//
// With `FEWEST_BROWSER=webkit` the page runs in WebKit.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { launchEither, serve } from "../tests/browser/support/site.mjs";
import { check, choose, forgetCounterexample, paste } from "../tests/browser/support/user.mjs";

const [fewest, ...folders] = process.argv.slice(2);
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.(py|js)$/.test(file));
const [{ page, close }, site] = await Promise.all([launchEither(), serve()]);
await page.goto(site.url);

const tally = { same: 0, inconclusive: 0, different: 0 };
for (const file of files.sort()) {
  const puzzle = file.includes("cards") ? "cards" : "robot";
  const line = spawnSync(fewest, ["check", puzzle, file, "--json"], { encoding: "utf8" }).stdout;
  await forgetCounterexample(page);
  await paste(page, readFileSync(file, "utf8"));
  await choose(page, "#puzzle", puzzle);
  const results = [JSON.parse(line), await check(page)];
  const [theirs, ours] = results.map(({ verdict, causes, rules, places }) => {
    const lines = places.map((place) => `${place.kind}:${place.line}`);
    return `${verdict} ${causes} ${rules} ${lines}`.trim();
  });
  const kind = theirs === ours ? "same" : ours === "inconclusive" ? ours : "different";
  tally[kind] += 1;
  const why = kind === "same" ? "" : `; command: ${theirs}; ${results[1].text.split("\n")[0]}`;
  console.log(`${kind} ${file}: ${ours}${why}`);
}
console.log(tally);
await close();
process.exitCode = tally.different ? 1 : 0;
