// The requests that enter, poll and leave the queue.

import { api, hasCode } from "../../../lib/api.js";

/** @typedef {NonNullable<Api["QueueStatus"]["request"]>} Waiting */
/** @typedef {Pick<Waiting, "ruleset" | "pace" | "players" | "bots_after_seconds">} Wish */

/** A tab that is killed withdraws nothing, so its live request must soon lapse. */
export const LAPSE_SECONDS = 8;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Requests are sent in turn, across pages too, so that a withdrawal never ends a later search.
 * @param {() => Promise<Api["QueueStatus"]>} send
 */
function inTurn(send) {
  const reply = latest.then(send);
  latest = reply.catch(() => {});
  return reply;
}

/** A poll takes no turn, as a slow one must not hold up a withdrawal. @param {string | null} token */
export function pollQueue(token) {
  return api.get("/queue", { token });
}

/** Polls once the requests that have been made are answered. @param {string | null} token */
export function readQueue(token) {
  return latest.then(() => pollQueue(token));
}

/** @param {Wish} wish @param {string | null} token */
export function enterQueue({ ruleset, pace, players, bots_after_seconds }, token) {
  /** @type {Api["QueueInput"]} */
  const body = { ruleset, pace, players, bots_after_seconds };
  // In correspondence, saying "ready" would cost each player another visit in each round.
  if (pace === "live")
    Object.assign(body, { break_ends: "ready", lapses_after_seconds: LAPSE_SECONDS });
  return inTurn(() =>
    api.post("/queue", { body, token, retry: true }).catch((error) => {
      if (!hasCode(error, "already_queued")) throw error;
      return pollQueue(token); // another tab has asked for the same
    }),
  );
}

/** The reply has a game if the match came first. @param {string | null} token */
export function leaveQueue(token) {
  return inTurn(() => api.delete("/queue", { token, retry: true, keepalive: true }));
}
