// Renders a game in play. From the top: the opponents, the pile, the prompt and the player's hand.

import { SUIT_SYMBOLS, renderCard } from "../../components/cards.js";
import { seatName } from "../../components/event-text.js";
import { h } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { renderActions, renderHand, renderWaits } from "./hand.js";
import { renderHint } from "./hint.js";
import { renderFinalStandings, renderRoundResult } from "./result.js";

/** @typedef {import("./state.js").TableState} TableState */

/** @param {TableState} table @param {HTMLElement} countdown */
export function renderBoard(table, countdown) {
  const { game } = table;
  const ownSeat = game.you && game.seats[game.you.seat];
  const first = ownSeat ? ownSeat.seat + 1 : 0;
  const opponents = [...game.seats.slice(first), ...game.seats.slice(0, first)].filter(
    (seat) => seat !== ownSeat,
  );
  // While a round's result is shown, the next round's cards stay hidden.
  const result = renderRoundResult(table);
  return [
    renderHeading(game),
    !result &&
      h(
        "ul.seats",
        null,
        opponents.map((seat) => renderOpponent(game, seat)),
      ),
    h(
      "div.middle",
      null,
      game.outcome && renderFinalStandings(table, game.outcome),
      result || (game.round && renderPile(game, game.round)),
    ),
    table.tutorial &&
      (!result || game.outcome) &&
      h("div.coach", { role: "status" }, table.tutorial(game).instruction),
    game.prompt &&
      h(
        "div.asking",
        null,
        h("p", null, renderPrompt(table, game.prompt)),
        !table.tutorial && countdown,
      ),
    ...(ownSeat && !game.outcome && !result
      ? [
          table.hint && renderHint(table.hint, game),
          renderActions(table),
          renderWaits(game),
          renderHand(table),
          h("div.own", null, renderNameAndScore(game, ownSeat), renderBadges(game, ownSeat)),
        ]
      : []),
  ];
}

/** @param {Game} game */
export function renderHeading(game) {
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
function renderOpponent(game, seat) {
  const backs = Array.from({ length: Math.min(seat.cards, 9) }, () => h("i"));
  return h(
    `li.seat.${game.prompt?.waiting_on.includes(seat.seat) ? "acting" : ""}`,
    { "data-key": `seat-${seat.seat}` },
    renderNameAndScore(game, seat),
    h(
      "span.held",
      { role: "img", "aria-label": t("cardCount", { count: seat.cards }) },
      h("span.backs", null, backs),
      seat.cards,
    ),
    renderBadges(game, seat),
  );
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function renderNameAndScore(game, seat) {
  const name = seatName(game, seat.seat) + (seat.player?.bot ? " 🤖" : "");
  return [
    h("span.name", { title: name }, name),
    h("span.score", null, t("score", { points: formatSigned(seat.score) })),
  ];
}

/** @param {Game} game @param {Api["SeatView"]} seat */
function renderBadges(game, seat) {
  return h(
    "span.badges",
    null,
    seat.reach && h("span.badge.hot", null, t("reach")),
    seat.cards + 1 === game.rules.hand_limit && h("span.badge.danger", null, t("nearBurst")),
    seat.status !== "active" && h("span.badge", null, t(`status.${seat.status}`)),
  );
}

/** @param {Game} game @param {Api["RoundView"]} round */
function renderPile(game, { stock, discards, top, suit, penalty, direction }) {
  const coveredCards = discards.slice(-3, -1).map((code) => renderCard(code));
  coveredCards.forEach((element) => element.setAttribute("aria-hidden", "true"));
  const arrow = h(
    "span.direction",
    { role: "img", "aria-label": t(direction > 0 ? "directionRight" : "directionLeft") },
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
      coveredCards,
      renderCard(top),
    ),
    h(
      "span.signs",
      null,
      game.players > 2 && arrow,
      penalty > 0 && h("span.badge.danger", null, t("penaltyOwed", { count: penalty })),
      suit &&
        h(
          "span.badge.hot",
          null,
          `${SUIT_SYMBOLS[suit]} ${t("namedSuit", { suit: t(`suit.${suit}`) })}`,
        ),
    ),
  );
}

/** @param {TableState} table @param {Api["Prompt"]} prompt */
function renderPrompt({ game, suitChoices }, { kind, waiting_on, deadline }) {
  if (suitChoices.length) return h("strong", null, t("pickSuit"));
  if (game.you?.legal.length && waiting_on.includes(game.you.seat))
    return h("strong", null, t(`prompt.${kind}`));
  return deadline
    ? t(`waitingOn.${kind}`, { name: seatName(game, waiting_on[0]) })
    : t("clockStopped");
}
