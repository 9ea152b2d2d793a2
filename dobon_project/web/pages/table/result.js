// Renders a round's result and the game's final standings.

import { cardValue, formula, renderCard, renderSmallHand } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { describePayment, resultTitle, seatName } from "../../components/event-text.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";

/** @typedef {import("./state.js").TableState} TableState */

const CALL_ENDINGS = ["claim", "counter", "self_draw", "tenho"];

/**
 * A result is shown until the next deal. Against bots only, or with no break between rounds, it
 * stays until the player dismisses it or can call.
 * @param {TableState} table
 */
export function renderRoundResult(table) {
  const { game } = table;
  const result = game.last_result;
  const nextRoundDealt = result?.round !== game.round?.number;
  const canCall = table.availableMoves.some((move) => "points" in move);
  const staysUntilDismissed = table.aloneWithBots || !game.break_seconds;
  if (
    !result ||
    (nextRoundDealt && (!staysUntilDismissed || canCall || table.dismissedRound === result.round))
  )
    return null;

  const dismiss = () => table.dismissResult(result.round);
  const seats = game.seats
    .map((seat) => seat.seat)
    .sort((a, b) => result.points[b] - result.points[a]);
  return h(
    `section.result.${result.kind}`,
    { "data-key": "result" },
    h("h2", null, renderCard(result.card), resultTitle(game, result)),
    h("p", null, describePayment(game, result)),
    h(
      "ul",
      null,
      seats.map((seat) => renderSeatRow(game, result, seat)),
    ),
    nextRoundDealt && button(t("continue"), dismiss, "primary", { "data-key": "continue" }),
  );
}

/** @param {Game} game @param {Api["Result"]} result @param {number} seat */
function renderSeatRow(game, { kind, card, hands, points, winners }, seat) {
  const value = cardValue(card, game.rules.joker_value);
  const showFormula =
    (CALL_ENDINGS.includes(kind) && winners.includes(seat)) ||
    (kind === "counter" && points[seat] < 0);
  return h(
    `li.${winners.includes(seat) ? "winner" : ""}`,
    null,
    h("span.name", null, seatName(game, seat)),
    h(
      "span.shown",
      null,
      renderSmallHand(hands[seat]),
      showFormula &&
        hands[seat].length > 1 &&
        h("span.sum", null, `${formula(hands[seat], value, game.rules.joker_value)} = ${value}`),
    ),
    h("b", null, formatSigned(points[seat])),
  );
}

/** @param {TableState} table @param {Api["Outcome"]} outcome */
export function renderFinalStandings({ game, path, tutorial }, { reason, places, winners }) {
  const rematch = async () => (location.hash = `/game/${(await post(`${path}/rematch`)).id}`);
  const rows = places
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }) =>
      h(
        `li.${winners.includes(seat) ? "winner" : ""}`,
        null,
        h("span.name", null, `${place}. ${seatName(game, seat)}`),
        h("b", null, formatSigned(game.seats[seat].score)),
      ),
    );
  return h(
    "section.result.final",
    null,
    h("h2", null, t(`outcome.${reason}`)),
    h("ul", null, rows),
    !tutorial &&
      h(
        "div.actions",
        null,
        game.you && button(t("rematch"), rematch, "primary", { "data-key": "rematch" }),
        game.round && h("a.button", { href: `#/replay/${game.id}` }, t("reviewGame")),
      ),
  );
}
