// What a ranked game did to each player's rating and ranked points.

import { seatLabel } from "../../../../components/game/names.js";
import { NetworkError, api } from "../../../../lib/api.js";
import { h } from "../../../../lib/dom.js";
import { formatList, formatSigned } from "../../../../lib/format.js";
import { sleep } from "../../../../lib/timers.js";
import { formatRating } from "../../../standings/figures.js";
import { t } from "./messages.js";

/** @typedef {Api["SeatRating"]} Rating */

const RETRY_MS = 3000;

/** Tries until it has them, or the page is left. @param {Game} game @param {AbortSignal} signal */
export async function fetchRatings({ id }, signal) {
  while (!signal.aborted) {
    try {
      return (await api.get("/games/{game_id}/ratings", { path: { game_id: id } })).results;
    } catch (error) {
      if (!(error instanceof NetworkError)) return;
      await sleep(RETRY_MS, signal);
    }
  }
}

/** Adds a line to each player's row, and notes below. @param {HTMLElement} standings @param {Game} game @param {Rating[]} ratings */
export function showRatings(standings, game, ratings) {
  for (const rating of ratings)
    standings.querySelector(`[data-seat="${rating.seat}"]`)?.append(renderRating(rating));
  const notes = explain(game, ratings).map((note) => note && h("p", null, note));
  standings.append(h("div.rating-notes.standings-notes.help", null, notes));
}

/** @param {Rating} rating */
function renderRating({ rating_before, rating, ranked_points, provisional }) {
  const after = h("b.number", null, formatRating(rating));
  const before = rating_before === null ? t("rating.none") : formatRating(rating_before);
  const unchanged = rating === null ? t("rating.stillNone") : t.nodes("rating.same", { after });
  const points = h("b.number", null, formatSigned(ranked_points));
  return h(
    "p.rating-line",
    null,
    h("span", null, rating === rating_before ? unchanged : t.nodes("rating", { before, after })),
    provisional && rating !== null && h("span.badge", null, t("provisional")),
    h("span", null, t.nodes("rankedPoints", { points })),
  );
}

/** @param {Game} game @param {Rating[]} ratings */
function explain(game, ratings) {
  if (!ratings.length) return [t("why.unrated")];
  const forfeits = ratings.filter(({ forfeited }) => forfeited);
  const names = formatList(forfeits.map(({ seat }) => seatLabel(game, seat)));
  return [
    forfeits.length > 0 && t.nodes("why.forfeit", { names }),
    ratings.length - forfeits.length === 1 && t("why.unchanged"),
    ratings.some(({ seat, ranked_points }) => ranked_points !== game.seats[seat].score) &&
      t("why.points"),
    ratings.some(({ provisional, rating }) => provisional && rating !== null) &&
      t("why.provisional"),
  ];
}
