// How a round ended, and how the game did.

import { card, smallHand, valueOf, working } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { headline, payment, seatName } from "../../components/event-text.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { signed } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";

/** @typedef {import("./state.js").TableState} TableState */

const WON_BY_A_CALL = ["claim", "counter", "self_draw", "tenho"];

/** Shown until the next deal or, among bots or with no breaks, until it is dismissed. @param {TableState} table */
export function roundResult(table) {
  const { game } = table;
  const result = game.last_result;
  const dealtSince = result?.round !== game.round?.number;
  const mustAnswer = table.moves.some((move) => "points" in move);
  const lingers = table.amongBots || !game.break_seconds;
  if (!result || (dealtSince && (!lingers || mustAnswer || table.dismissedRound === result.round)))
    return null;

  const dismiss = () => table.dismissResult(result.round);
  const seats = game.seats
    .map((seat) => seat.seat)
    .sort((a, b) => result.points[b] - result.points[a]);
  return h(
    `section.result.${result.kind}`,
    { "data-key": "result" },
    h("h2", null, card(result.card), headline(game, result)),
    h("p", null, payment(game, result)),
    h(
      "ul",
      null,
      seats.map((seat) => line(game, result, seat)),
    ),
    dealtSince && button(t("continue"), dismiss, "primary", { "data-key": "continue" }),
  );
}

/** @param {Game} game @param {Api["Result"]} result @param {number} seat */
function line(game, { kind, card, hands, points, winners }, seat) {
  const value = valueOf(card, game.rules.joker_value);
  const made =
    (WON_BY_A_CALL.includes(kind) && winners.includes(seat)) ||
    (kind === "counter" && points[seat] < 0);
  return h(
    `li.${winners.includes(seat) ? "winner" : ""}`,
    null,
    h("span.name", null, seatName(game, seat)),
    h(
      "span.shown",
      null,
      smallHand(hands[seat]),
      made &&
        hands[seat].length > 1 &&
        h("span.sum", null, `${working(hands[seat], value, game.rules.joker_value)} = ${value}`),
    ),
    h("b", null, signed(points[seat])),
  );
}

/** @param {TableState} table @param {Api["Outcome"]} outcome */
export function finalStandings({ game, path, coach }, { reason, places, winners }) {
  const rematch = async () => (location.hash = `/game/${(await post(`${path}/rematch`)).id}`);
  const rows = places
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }) =>
      h(
        `li.${winners.includes(seat) ? "winner" : ""}`,
        null,
        h("span.name", null, `${place}. ${seatName(game, seat)}`),
        h("b", null, signed(game.seats[seat].score)),
      ),
    );
  return h(
    "section.result.final",
    null,
    h("h2", null, t(`over.${reason}`)),
    h("ul", null, rows),
    !coach &&
      h(
        "div.actions",
        null,
        game.you && button(t("rematch"), rematch, "primary", { "data-key": "rematch" }),
        game.round && h("a.button", { href: `#/replay/${game.id}` }, t("review")),
      ),
  );
}
