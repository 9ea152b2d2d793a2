// A game's events as lines of its log.

import { formatList, formatSigned, isolate } from "../../lib/format.js";
import { t } from "../../locales/game.js";
import { cardName } from "./card-text.js";
import { seatName } from "./names.js";

/** @param {number} round @param {number} rounds */
export function roundTitle(round, rounds) {
  return rounds === 1 ? t("singleRound") : t("roundOf", { round, rounds });
}

/** @param {Game} game @param {Pick<Api["Result"], "kind">} result */
export function resultTitle(game, { kind }) {
  return kind === "claim" ? t(`call.${game.ruleset}`) : t(`ending.${kind}`);
}

/**
 * Makes a function that gives each event's line, or "" if it needs none. Give it the events in
 * order, each with the latest view, whose seats name the players.
 */
export function eventDescriber() {
  let [isWindowOpen, hasBegun] = [false, false];
  return (/** @type {Game} */ game, /** @type {Api["Event"] | Api["LoggedEvent"]} */ event) => {
    if (event.type === "prompt_opened")
      [isWindowOpen, hasBegun] = [["claim", "counter"].includes(event.kind), true];
    // Saying nothing is an ordinary way to decline a call.
    return event.type === "timed_out" && isWindowOpen ? "" : describeEvent(game, event, hasBegun);
  };
}

/** @param {Game} game @param {Api["Event"] | Api["LoggedEvent"]} event @param {boolean} hasBegun */
function describeEvent(game, event, hasBegun) {
  const nameOf = (/** @type {number} */ seat) => isolate(seatName(game, seat));
  const listPoints = (/** @type {number[]} */ points) =>
    points.flatMap((amount, seat) => (amount ? `${nameOf(seat)} ${formatSigned(amount)}` : []));
  const name = "seat" in event ? nameOf(event.seat) : "";
  switch (event.type) {
    case "round_dealt":
      return t("log.dealt", { round: event.round, card: cardName(event.top) });
    case "card_played": {
      const card = cardName(event.card);
      if (!event.suit) return t("log.played", { name, card });
      return t("log.playedNaming", { name, card, suit: t(`suit.${event.suit}`) });
    }
    case "cards_drawn": {
      if (!event.cards) return t("log.drewUnseen", { name, count: event.count });
      return t("log.drew", { name, cards: formatList(event.cards.map(cardName)).join("") });
    }
    case "turn_passed":
    case "reach_declared":
    case "reach_lapsed":
    case "timed_out":
    case "game_ending":
      return t(`log.${event.type}`, { name });
    case "seat_changed":
      if (event.status === "active" && hasBegun) return t("log.returned", { name });
      return event.status === "free" ? "" : t(`log.${event.status}`, { name });
    case "window_closed": {
      const names = formatList(event.callers.map(nameOf)).join("");
      return names && t(`log.${event.kind}`, { name: names });
    }
    case "round_ended": {
      const { result } = event;
      const title = t("log.ended", { round: result.round, ending: resultTitle(game, result) });
      return `${title} ${listPoints(result.points).join(t("comma"))}`.trim();
    }
    case "game_ended":
      return t(`outcome.${event.outcome.reason}`);
  }
  return "";
}
