// The row of one of the player's open games.

import { seatLabel } from "../../../components/game/names.js";
import { ownSeat, secondsAllowed } from "../../../components/game/view.js";
import { icon } from "../../../components/icons.js";
import { inbox, isMyMove } from "../../../inbox/store.js";
import { h } from "../../../lib/dom.js";
import { formatDuration, formatList, formatSigned } from "../../../lib/format.js";
import { t } from "../../../locales/inbox.js";
import { gameRow } from "../game-row.js";

const SHORT_SHARE = 0.25; // the server's reminder comes at the same point

/** @param {Game} game */
export const ownGameRow = (game) => gameRow(game, describe);

/** @param {Game} game @returns {import("../game-row.js").Extras} */
function describe(game) {
  const seat = ownSeat(game);
  if (!seat || game.status !== "playing") return {};
  const status =
    seat.status === "active"
      ? isMyMove(game) && h("span.badge.gold", null, t("yourMove"))
      : h(`span.badge.${seat.status === "away" ? "red" : ""}`, null, t(`status.${seat.status}`));
  const score = h("span.number.muted", null, t("score", { points: formatSigned(seat.score) }));
  return { status, footer: h("span.game-state.small-text", null, state(game), score) };
}

/** @param {Game} game */
function state(game) {
  const { prompt, you } = game;
  if (ownSeat(game)?.status === "away")
    return h("span.negative", null, t(isPaused(game) ? "paused" : "botHasSeat"));
  if (isMyMove(game)) return timeLeft(game);
  if (you?.can_end) return h("span.muted.truncate", null, t("notice.others_resigned"));
  const others = prompt?.waiting_on.filter((seat) => seat !== you?.seat) ?? [];
  // In a live game this would change every second.
  if (game.pace === "live" || !others.length) return null;
  const isWindow = prompt?.kind === "claim" || prompt?.kind === "counter";
  const names = formatList(others.map((seat) => seatLabel(game, seat)));
  const text = isWindow ? t("waitingForCalls") : t.nodes("waitingFor", { names });
  return h("span.muted.truncate", null, text);
}

/** @param {Game} game */
function isPaused({ seats }) {
  return seats.every(({ player, status }) => !player || status === "away" || status === "resigned");
}

/** @param {Game} game */
function timeLeft(game) {
  const { prompt } = game;
  if (!prompt?.deadline) return null;
  const left = Math.floor((Date.parse(prompt.deadline) - Date.now() - inbox.clockOffset) / 1000);
  const isShort = left <= secondsAllowed(game, prompt) * SHORT_SHARE;
  const time = formatDuration(left, "long", Math.floor); // never more than the player has
  const text = left > 0 ? t(isShort ? "timeShort" : "timeLeft", { time }) : t("timeUp");
  return h(`b.${isShort ? "negative" : ""}`, null, icon(isShort ? "warning" : "clock"), " ", text);
}
