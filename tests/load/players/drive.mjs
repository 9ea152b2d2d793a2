// The load generator: tables of four players who answer at once. One program drives both
// servers, so that they are timed and counted alike. `load.py` runs it, with a job in JSON.
//
// It prints "begin" and "end" around the measured time, and then what it saw as JSON.

import { setTimeout as sleep } from "node:timers/promises";

const job = JSON.parse(process.argv[2]);
const { Table } = await import(job.side === "peer" ? "../peer/table.mjs" : "./table.mjs");

const seen = { latencies: [], lengths: [], refused: 0 };
let phase = "warming";
let began;

function begin() {
  console.log("begin");
  [phase, began] = ["measuring", performance.now()];
}

function end() {
  [phase, seen.seconds] = ["finishing", (performance.now() - began) / 1000];
  console.log("end");
}

// Each table has one move under way at a time. It counts once all four players have it.
async function playOut(table) {
  let moves = 0;
  for (; !table.isOver; moves++) {
    if (job.rate && phase !== "finishing") await table.pace();
    const sent = performance.now();
    const accepted = await table.move();
    if (!accepted) seen.refused++;
    else if (phase === "measuring") seen.latencies.push(performance.now() - sent);
  }
  seen.lengths.push(moves);
  table.leave();
}

// Moves at random moments, which come to `job.rate` a second over all the tables.
function pacer() {
  let due = performance.now();
  return () => {
    due += (Math.random() * 2000 * job.tables) / job.rate;
    return sleep(Math.max(0, due - performance.now()));
  };
}

async function keepPlaying(table, number) {
  table.pace = pacer();
  do {
    await table.sitDown(job.games?.[number]);
    await playOut(table);
  } while (!job.games && phase !== "finishing");
}

const tables = Array.from({ length: job.tables }, (_, number) => new Table(job, number));
if (job.games) {
  begin();
  await Promise.all(tables.map(keepPlaying));
  end();
} else {
  setTimeout(begin, job.warm_seconds * 1000);
  setTimeout(end, (job.warm_seconds + job.seconds) * 1000);
  await Promise.all(tables.map(keepPlaying));
}
process.stdout.write(JSON.stringify(seen) + "\n", () => process.exit());
