import { ApiError, api } from "../../lib/api.js";
import { holdsConnection, shareConnection } from "../../lib/connection.js";
import { sleep } from "../../lib/timers.js";

const RESTART = "restart"; // the abort reason that does not mean a lost connection
const WAIT_SECONDS = 25;
const PAST_EVENTS = 100; // fetched to fill the log when the page opens

/**
 * Follows a game until it is over or `signal` aborts, and retries when the network fails. The tab
 * that holds the connection uses long polls, and any other asks at intervals.
 * @param {Game} game @param {AbortSignal} signal
 * @param {(update: Api["Update"], isPast: boolean) => void} onUpdate
 *   `isPast` is true for what happened before the page opened, or while it was disconnected.
 * @param {(isConnected: boolean) => void} onConnectionChange
 */
export async function followGame({ id, seq, pace }, signal, onUpdate, onConnectionChange) {
  let [after, isPast, mayWait] = [Math.max(0, seq - PAST_EVENTS), true, false];
  let controller = new AbortController();
  const restart = () => controller.abort(RESTART);
  // A phone that has slept would wait half a minute on a dead connection, and a poll sent before
  // the visitor had an account would return a watcher's view.
  for (const name of ["online", "offline", "visibilitychange", "session-changed"])
    addEventListener(name, () => document.hidden || restart(), { signal });
  // A withdrawn invitation is not an event, so it does not end a poll that is waiting.
  addEventListener("access-lost", restart, { signal });
  signal.addEventListener("abort", restart);
  shareConnection(restart, signal);

  while (!signal.aborted) {
    const attempt = (controller = new AbortController());
    const wait = mayWait && holdsConnection() ? WAIT_SECONDS : 0;
    const timeout = setTimeout(() => attempt.abort(), (wait + 10) * 1000);
    const request = { path: { game_id: id }, query: { after, wait }, signal: attempt.signal };
    let update;
    try {
      update = await api.get("/games/{game_id}/events", request);
    } catch (error) {
      if (error instanceof ApiError && !error.retryAfter) throw error;
      mayWait = false;
      if (attempt.signal.reason === RESTART) continue;
      isPast = true;
      onConnectionChange(false);
      await sleep(1000 * (error instanceof ApiError ? error.retryAfter : 1), attempt.signal);
      continue;
    } finally {
      clearTimeout(timeout);
    }
    if (signal.aborted) return;
    after = update.events.at(-1)?.seq ?? after;
    onConnectionChange(true);
    onUpdate(update, isPast);
    [isPast, mayWait] = [update.more, true];
    if (update.more) continue;
    if (update.game.outcome) return;
    if (!holdsConnection()) await sleep(pollInterval(pace), attempt.signal);
  }
}

/** @param {Game["pace"]} pace */
function pollInterval(pace) {
  return (pace === "live" ? 1000 : 10_000) * (document.hidden ? 3 : 1);
}
