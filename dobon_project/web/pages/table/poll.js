import { ApiError, request } from "../../lib/api.js";
import { sleep } from "../../lib/sleep.js";

const RESTART = "restart";
const WAIT_SECONDS = 25;
const INITIAL_EVENTS = 60; // events fetched for the log on arriving

/**
 * Long-polls a game until it is over or the page is left, through any loss of the network.
 * @param {string} path @param {AbortSignal} signal
 * @param {(update: Api["Update"], caughtUp: boolean) => void} onUpdate `caughtUp` is false while catching up.
 * @param {(connected: boolean) => void} onConnectionChange
 */
export async function pollGame(path, signal, onUpdate, onConnectionChange) {
  let [after, caughtUp] = [-1, false];
  let controller = new AbortController();
  // A phone that has slept holds a dead connection, and would not find out for half a minute.
  // And a poll that began before the visitor had an account would bring a watcher's view.
  for (const eventName of ["online", "offline", "visibilitychange", "session"]) {
    addEventListener(eventName, () => document.hidden || controller.abort(RESTART), { signal });
  }
  signal.addEventListener("abort", () => controller.abort());

  while (!signal.aborted) {
    const { signal: requestSignal } = (controller = new AbortController());
    const timeout = setTimeout(
      () => controller.abort(),
      (caughtUp ? WAIT_SECONDS + 10 : 10) * 1000,
    );
    /** @type {Api["Update"]} */
    let update;
    try {
      if (after < 0)
        after = Math.max(
          0,
          (await request("GET", path, { signal: requestSignal })).seq - INITIAL_EVENTS,
        );
      update = await request(
        "GET",
        `${path}/events?after=${after}&wait=${caughtUp ? WAIT_SECONDS : 0}`,
        { signal: requestSignal },
      );
    } catch (error) {
      if (error instanceof ApiError && [400, 403, 404].includes(error.problem.status)) throw error;
      caughtUp = false;
      if (requestSignal.reason !== RESTART) onConnectionChange(false);
      if (!requestSignal.aborted) await sleep(1000);
      continue;
    } finally {
      clearTimeout(timeout);
    }
    if (signal.aborted) return;
    after = update.events.at(-1)?.seq ?? after;
    onConnectionChange(true);
    onUpdate(update, caughtUp);
    caughtUp = !update.more;
    if (update.game.outcome && !update.more) return;
  }
}
