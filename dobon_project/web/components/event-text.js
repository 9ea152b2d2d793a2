// The text for seats, results and events, in the log and on the table.

import { formatSigned } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { cardName } from "./cards.js";

/** @param {Game} game @param {number} seatNumber */
export function seatName(game, seatNumber) {
  const seat = game.seats.find((candidate) => candidate.seat === seatNumber);
  if (game.you?.seat === seatNumber) return t("you");
  const username = seat?.player?.username;
  // A guest's generated name is too long for a seat, and its first digits tell guests apart.
  if (username && /^guest-[0-9a-f]{12}$/.test(username))
    return t("guestName", { tag: username.slice(6, 9) });
  return username ?? t(seat ? "botName" : "seatName", { number: seatNumber + 1 });
}

/** @param {Game} game @param {Api["Result"]} result */
export function resultTitle(game, result) {
  if (result.kind === "claim") return t(`call.${game.ruleset}`);
  return t(`ending.${result.kind}`);
}

/** Who pays whom. @param {Game} game @param {Api["Result"]} result */
export function describePayment(game, { points }) {
  const namesWithSign = (/** @type {number} */ sign) =>
    points
      .flatMap((amount, seat) => (Math.sign(amount) === sign ? [seatName(game, seat)] : []))
      .join(", ");
  const total = points.reduce((sum, amount) => sum + Math.max(0, amount), 0);
  return total ? t("payment", { total, payers: namesWithSign(-1), payees: namesWithSign(1) }) : "";
}

/**
 * Returns the event's line in the log, or "" if it needs none or its type is unknown.
 * @param {Game} game @param {Api["Event"] | Api["LoggedEvent"]} event
 */
export function describeEvent(game, event) {
  const name = "seat" in event ? seatName(game, event.seat) : "";
  switch (event.type) {
    case "round_dealt":
      return t("log.dealt", { round: event.round, card: cardName(event.top) });
    case "card_played": {
      const played = t("log.played", { name, card: cardName(event.card) });
      return event.suit ? `${played} ${t("namedSuit", { suit: t(`suit.${event.suit}`) })}` : played;
    }
    case "cards_drawn":
      return t("log.drew", {
        name,
        cards: event.cards?.map(cardName).join(", ") ?? t("cardCount", event),
      });
    case "turn_passed":
    case "reach_declared":
    case "reach_lapsed":
    case "timed_out":
      return t(`log.${event.type}`, { name });
    case "seat_changed":
      return t(`log.${event.status}`, { name });
    case "window_closed": {
      const names = event.callers.map((seat) => seatName(game, seat)).join(", ");
      return names && t(`log.${event.kind}`, { name: names });
    }
    case "round_ended": {
      const { result } = event;
      return `${t("log.ended", { round: result.round, ending: resultTitle(game, result) })} ${describePayment(game, result)}`;
    }
    case "game_ended": {
      const scores = event.scores.map(
        (score, seat) => `${seatName(game, seat)} ${formatSigned(score)}`,
      );
      return [t(`outcome.${event.outcome.reason}`), scores.join(", ")].filter(Boolean).join(": ");
    }
  }
  return "";
}
