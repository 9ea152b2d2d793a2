// A game in play, from the top of the screen down: opponents, the pile, then the player's side.

import { SIGNS, card } from "../../components/cards.js";
import { seatName } from "../../components/event-text.js";
import { h } from "../../lib/dom.js";
import { signed } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { actions, hand, waits } from "./hand.js";
import { hintPanel } from "./hint.js";
import { finalStandings, roundResult } from "./result.js";

/** @typedef {import("./state.js").TableState} TableState */

/** @param {TableState} table @param {HTMLElement} countdown */
export function scene(table, countdown) {
  const { game } = table;
  const own = game.you && game.seats[game.you.seat];
  const first = own ? own.seat + 1 : 0;
  const others = [...game.seats.slice(first), ...game.seats.slice(0, first)].filter(
    (seat) => seat !== own,
  );
  const result = roundResult(table); // while it is up, the next round's cards wait behind it
  return [
    heading(game),
    !result &&
      h(
        "ul.seats",
        null,
        others.map((seat) => opponent(game, seat)),
      ),
    h(
      "div.middle",
      null,
      game.outcome && finalStandings(table, game.outcome),
      result || (game.round && pile(game, game.round)),
    ),
    table.coach &&
      (!result || game.outcome) &&
      h("div.coach", { role: "status" }, table.coach(game).advice),
    game.prompt &&
      h("div.asking", null, h("p", null, question(table, game.prompt)), !table.coach && countdown),
    ...(own && !game.outcome && !result
      ? [
          table.hint && hintPanel(table.hint, game),
          actions(table),
          waits(game),
          hand(table),
          h("div.own", null, nameplate(game, own), badges(game, own)),
        ]
      : []),
  ];
}

/** @param {Game} game */
export function heading(game) {
  const round = game.round && t("roundOf", { round: game.round.number, rounds: game.rounds });
  const parts = [
    t(`ruleset.${game.ruleset}`),
    round,
    game.ranked && t("ranked"),
    game.round && !game.you && t("watching"),
  ];
  return h("h1", null, parts.filter(Boolean).join(" · "));
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function opponent(game, seat) {
  const backs = Array.from({ length: Math.min(seat.cards, 9) }, () => h("i"));
  return h(
    `li.seat.${game.prompt?.waiting_on.includes(seat.seat) ? "acting" : ""}`,
    { "data-key": `seat-${seat.seat}` },
    nameplate(game, seat),
    h(
      "span.held",
      { role: "img", "aria-label": t("cards", { count: seat.cards }) },
      h("span.backs", null, backs),
      seat.cards,
    ),
    badges(game, seat),
  );
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function nameplate(game, seat) {
  const name = seatName(game, seat.seat) + (seat.player?.bot ? " 🤖" : "");
  return [
    h("span.name", { title: name }, name),
    h("span.score", null, t("score", { points: signed(seat.score) })),
  ];
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function badges(game, seat) {
  return h(
    "span.badges",
    null,
    seat.reach && h("span.badge.hot", null, t("reach")),
    seat.cards + 1 === game.rules.hand_limit && h("span.badge.danger", null, t("nearBurst")),
    seat.status !== "active" && h("span.badge", null, t(`status.${seat.status}`)),
  );
}

/** @param {Game} game @param {Api["RoundView"]} round */
function pile(game, { stock, discards, top, suit, penalty, direction }) {
  const under = discards.slice(-3, -1).map((code) => card(code));
  under.forEach((each) => each.setAttribute("aria-hidden", "true"));
  const arrow = h(
    "span.direction",
    { role: "img", "aria-label": t(direction > 0 ? "onward" : "backward") },
    direction > 0 ? "⟳" : "⟲",
  );
  return h(
    "div.pile",
    null,
    h(
      "span.card.back",
      { role: "img", "aria-label": `${t("stock")} ${stock}`, "data-key": "stock" },
      stock,
    ),
    h(
      "span.discards",
      { role: "group", "aria-label": t("tableCard"), "data-key": "pile" },
      under,
      card(top),
    ),
    h(
      "span.signs",
      null,
      game.players > 2 && arrow,
      penalty > 0 && h("span.badge.danger", null, t("debt", { count: penalty })),
      suit &&
        h("span.badge.hot", null, `${SIGNS[suit]} ${t("namedSuit", { suit: t(`suit.${suit}`) })}`),
    ),
  );
}

/** @param {TableState} table @param {Api["Prompt"]} prompt */
function question({ game, suitChoice }, { kind, waiting_on, deadline }) {
  if (suitChoice.length) return h("strong", null, t("pickSuit"));
  if (game.you?.legal.length && waiting_on.includes(game.you.seat))
    return h("strong", null, t(`ask.${kind}`));
  return deadline ? t(`wait.${kind}`, { name: seatName(game, waiting_on[0]) }) : t("paused");
}
