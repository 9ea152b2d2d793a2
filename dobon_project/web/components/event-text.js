// Players and events in words.

import { signed } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "./cards.js";

/** @param {Game} game @param {number} number */
export function seatName(game, number) {
  const seat = game.seats.find((each) => each.seat === number);
  if (game.you?.seat === number) return t("you");
  const username = seat?.player?.username;
  // A generated name is too long for a seat, and only its start is needed to tell guests apart.
  if (username && /^guest-[0-9a-f]{12}$/.test(username))
    return t("guestName", { tag: username.slice(6, 9) });
  return username ?? t(seat ? "botName" : "seatName", { number: number + 1 });
}

/** @param {Game} game @param {Api["Result"]} result */
export function headline(game, result) {
  if (result.kind === "claim") return t(`call.${game.ruleset}`);
  return t(`ending.${result.kind}`);
}

/** Who pays whom. @param {Game} game @param {Api["Result"]} result */
export function payment(game, { points }) {
  const names = (/** @type {number} */ sign) =>
    points
      .flatMap((own, seat) => (Math.sign(own) === sign ? [seatName(game, seat)] : []))
      .join(", ");
  const total = points.reduce((sum, own) => sum + Math.max(0, own), 0);
  return total ? t("pays", { total, payers: names(-1), payees: names(1) }) : "";
}

/**
 * A line for the log, or nothing for an event that needs none or that this page does not know.
 * @param {Game} game @param {Api["Event"] | Api["LoggedEvent"]} event
 */
export function tell(game, event) {
  const name = "seat" in event ? seatName(game, event.seat) : "";
  switch (event.type) {
    case "round_dealt":
      return t("log.dealt", { round: event.round, card: nameOf(event.top) });
    case "card_played": {
      const played = t("log.played", { name, card: nameOf(event.card) });
      return event.suit ? `${played} ${t("namedSuit", { suit: t(`suit.${event.suit}`) })}` : played;
    }
    case "cards_drawn":
      return t("log.drew", {
        name,
        cards: event.cards?.map(nameOf).join(", ") ?? t("cards", event),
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
      return `${t("log.ended", { round: result.round, ending: headline(game, result) })} ${payment(game, result)}`;
    }
    case "game_ended": {
      const scores = event.scores.map((score, seat) => `${seatName(game, seat)} ${signed(score)}`);
      return [t(`over.${event.outcome.reason}`), scores.join(", ")].filter(Boolean).join(": ");
    }
  }
  return "";
}
