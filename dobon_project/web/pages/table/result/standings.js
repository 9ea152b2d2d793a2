// A finished game's standings.

import { avatar } from "../../../components/game/avatar.js";
import { icon } from "../../../components/icons.js";
import { seatFace, seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatList, joinSentences } from "../../../lib/format.js";
import { t } from "../../../locales/result.js";
import { playerButton } from "../player-button.js";
import { renderPoints } from "./round-summary.js";

/** @param {Game} game @param {Api["Outcome"]} outcome */
export function renderStandings(game, outcome) {
  const { reason, places, winners } = outcome;
  const hasWon = winners.some((seat) => seat === game.you?.seat);
  const seats = game.seats.toSorted((a, b) => places[a.seat] - places[b.seat]);
  const statuses = new Set(seats.map(({ status }) => status));
  const wasEndedEarly = reason === "completed" && game.ends_early;
  const notes = joinSentences([
    reason === "abandoned" && t(game.last_result ? "note.abandoned" : "note.neverDealt"),
    statuses.has("resigned") && t(wasEndedEarly ? "note.endedEarly" : "note.resigned"),
    statuses.has("away") && t("note.away"),
  ]);
  return h(
    `section.result.standings.${hasWon ? "won" : "neutral"}`,
    null,
    h(
      "header",
      null,
      h(
        "span.standings-winners",
        null,
        winners.slice(0, 3).map((seat) => avatar(...seatFace(game, seat))),
      ),
      winners.length > 0 && h("p", null, t(`outcome.${reason}`)),
      h("h2", null, headline(game, outcome, hasWon)),
    ),
    h(
      "ol.result-rows",
      null,
      seats.map((seat) => renderSeat(game, outcome, seat)),
    ),
    notes && h("p.standings-notes.help", null, notes),
  );
}

/** @param {Game} game @param {Api["Outcome"]} outcome @param {boolean} hasWon */
function headline(game, { reason, winners }, hasWon) {
  if (!winners.length) return t(`outcome.${reason}`);
  if (winners.length === game.players) return t("allTied");
  if (hasWon) return t(winners.length > 1 ? "youShareFirst" : "youWon");
  const name = formatList(winners.map((seat) => seatLabel(game, seat)));
  return t.nodes("winners", { name, count: winners.length });
}

/** @param {Game} game @param {Api["Outcome"]} outcome @param {Api["SeatView"]} seat */
function renderSeat(game, { places, winners }, { seat, player, score, status }) {
  const name = h("span.truncate", null, seatLabel(game, seat));
  return h(
    `li.${seat === game.you?.seat ? "own" : ""}`,
    { "data-seat": seat },
    h("span.standings-place.number", null, places[seat]),
    avatar(...seatFace(game, seat)),
    h("span.result-name", null, playerButton(game, player, name, "standings-player") || name),
    winners.includes(seat) && icon("trophy"),
    (status === "resigned" || status === "away") && h("span.badge", null, t(`status.${status}`)),
    renderPoints(score),
  );
}
