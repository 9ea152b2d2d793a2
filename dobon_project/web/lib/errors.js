// Errors in a player's words. The API's own `detail` is written for programmers.

import { t } from "../locales/common.js";
import { ApiError, NetworkError } from "./api.js";
import { formatDuration, joinSentences } from "./format.js";

/** An error whose message is already in the player's words. A form shows it beside `field`. */
export class PlayerError extends Error {
  /** @param {string} message @param {string} [field] */
  constructor(message, field = "") {
    super(message);
    this.field = field;
  }
}

/** @param {unknown} error */
export function describeError(error) {
  if (error instanceof PlayerError) return error.message;
  if (error instanceof NetworkError) return t("error.offline");
  if (!(error instanceof ApiError)) return (console.error(error), t("error.unknown"));
  const { problem, retryAfter } = error;
  if (problem.code === "invalid") return joinSentences(problem.errors.map(({ detail }) => detail));
  const key = /** @type {Parameters<typeof t>[0]} */ (`error.${problem.code}`);
  return key in t.messages ? t(key, { time: formatDuration(retryAfter) }) : problem.detail;
}
