import { Refusal, request } from "../../lib/api.js";
import { sleep } from "../../lib/sleep.js";

const AFRESH = "afresh";
const WAIT_SECONDS = 25;
const BACKLOG = 60; // events fetched for the log on arriving

/**
 * Long-polls a game until it is over or the page is left, through any loss of the network.
 * @param {string} path @param {AbortSignal} left
 * @param {(update: Api["Update"], live: boolean) => void} onUpdate `live` is false while catching up.
 * @param {(connected: boolean) => void} onLink
 */
export async function follow(path, left, onUpdate, onLink) {
  let [after, live] = [-1, false];
  let poll = new AbortController();
  // A phone that has slept holds a dead connection, and would not find out for half a minute.
  // And a poll that began before the visitor had an account would bring a watcher's view.
  for (const name of ["online", "offline", "visibilitychange", "session"]) {
    addEventListener(name, () => document.hidden || poll.abort(AFRESH), { signal: left });
  }
  left.addEventListener("abort", () => poll.abort());

  while (!left.aborted) {
    const { signal } = (poll = new AbortController());
    const timer = setTimeout(() => poll.abort(), (live ? WAIT_SECONDS + 10 : 10) * 1000);
    /** @type {Api["Update"]} */
    let update;
    try {
      if (after < 0) after = Math.max(0, (await request("GET", path, { signal })).seq - BACKLOG);
      update = await request(
        "GET",
        `${path}/events?after=${after}&wait=${live ? WAIT_SECONDS : 0}`,
        { signal },
      );
    } catch (error) {
      if (error instanceof Refusal && [400, 403, 404].includes(error.problem.status)) throw error;
      live = false;
      if (signal.reason !== AFRESH) onLink(false);
      if (!signal.aborted) await sleep(1000);
      continue;
    } finally {
      clearTimeout(timer);
    }
    if (left.aborted) return;
    after = update.events.at(-1)?.seq ?? after;
    onLink(true);
    onUpdate(update, live);
    live = !update.more;
    if (update.game.outcome && !update.more) return;
  }
}
