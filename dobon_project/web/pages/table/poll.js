import { ApiError, request } from "../../lib/api.js";
import { sleep } from "../../lib/sleep.js";

const RESTART = "restart"; // the abort reason that does not mean a lost connection
const WAIT_SECONDS = 25;
const INITIAL_EVENTS = 60; // past events fetched to fill the log when the page opens

/**
 * Long-polls a game until it is over or `signal` aborts, and retries when the network fails.
 * @param {string} path @param {AbortSignal} signal
 * @param {(update: Api["Update"], caughtUp: boolean) => void} onUpdate
 *   `caughtUp` is false for past events, fetched on opening the page or after a reconnection.
 * @param {(connected: boolean) => void} onConnectionChange
 */
export async function pollGame(path, signal, onUpdate, onConnectionChange) {
  let [after, caughtUp] = [-1, false];
  let controller = new AbortController();
  // These events restart the poll. A phone that has slept would wait half a minute on a dead
  // connection, and a poll sent before the visitor had an account would return a watcher's view.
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
