// Players and events in words.

import { nameOf } from "./cards.js";
import { t } from "./text/index.js";

/** @param {Game} game @param {number} number */
export function seatName(game, number) {
  const seat = game.seats.find((each) => each.seat === number);
  if (game.you?.seat === number) return t("you");
  return seat?.player?.username ?? t(seat ? "botName" : "seatName", { number: number + 1 });
}

/** @param {Game} game @param {Api["Result"]} result */
export function headline(game, result) {
  if (result.kind === "claim") return t(`call.${game.ruleset}`);
  return t(`ending.${result.kind}`);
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
    case "round_ended":
      return t("log.ended", { round: event.result.round, ending: headline(game, event.result) });
    case "game_ended":
      return t(`over.${event.outcome.reason}`);
  }
  return "";
}
