// Turns a game's export into frames: the table as it stood after each line of the log.

import { eventDescriber } from "../../components/game/event-text.js";

/**
 * @typedef {object} Position
 * @property {number} round
 * @property {string[][]} hands
 * @property {string[]} discards
 * @property {Api["CardPlayed"]["suit"]} suit The suit that an 8 named.
 * @property {number[]} reach The seats in reach.
 * @property {number[]} scores
 */

/**
 * `textAsSeen` leaves out the cards that another seat drew. A review adds frames that have no
 * `event`: one for each `decision`, and one whose `content` takes the table's place.
 * @typedef {Position & {text: string, textAsSeen: string, event?: Api["LoggedEvent"],
 *   decision?: Api["Decision"], content?: HTMLElement}} Frame
 */

/** @param {Game} game @param {Api["Export"]} gameExport */
export function buildFrames(game, { log }) {
  const describe = eventDescriber();
  const scores = game.seats.map(() => 0);
  /** @type {Position} */
  let position = { round: 0, hands: [], discards: [], suit: null, reach: [], scores };
  /** @type {Frame[]} */
  const frames = [];
  for (const event of log.flatMap(({ events }) => events)) {
    position = { ...position, ...changesMadeBy(event, position) };
    const text = describe(game, event);
    const isSecret = event.type === "cards_drawn" && event.seat !== game.you?.seat;
    const textAsSeen = isSecret ? describe(game, { ...event, cards: undefined }) : text;
    if (position.round && text) frames.push({ ...position, event, text, textAsSeen });
  }
  return frames;
}

/** @param {Api["LoggedEvent"]} event @param {Position} position @returns {Partial<Position>} */
function changesMadeBy(event, { hands, discards, reach, scores }) {
  switch (event.type) {
    case "round_dealt":
      return {
        round: event.round,
        hands: event.hands,
        discards: [event.top],
        suit: null,
        reach: [],
      };
    case "card_played": {
      const hand = hands[event.seat].filter((code) => code !== event.card);
      return {
        hands: hands.with(event.seat, hand),
        discards: [...discards, event.card],
        suit: event.suit,
      };
    }
    case "cards_drawn":
      return {
        hands: hands.with(event.seat, [...hands[event.seat], ...(event.cards ?? [])]),
        discards: event.reshuffled ? discards.slice(-1) : discards,
      };
    case "reach_declared":
      return { reach: [...reach, event.seat] };
    case "reach_lapsed":
      return { reach: reach.filter((seat) => seat !== event.seat) };
    case "round_ended":
      return { scores: scores.map((score, seat) => score + event.result.points[seat]) };
  }
  return {};
}
