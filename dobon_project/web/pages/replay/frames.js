// Turns a game's export into frames: the table as it stood after each line of the log.

import { tell } from "../../components/event-text.js";

/** @typedef {{text: string, seat: number | null, top: string, hands: string[][], scores: number[]}} Frame */

/** @param {Game} game @param {Api["Export"]} record */
export function framesOf(game, record) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {string[][]} */
  let hands = [];
  let [top, scores] = ["", game.seats.map(() => 0)];
  for (const event of record.log.flatMap((entry) => entry.events)) {
    if (event.type === "round_dealt") ({ top, hands } = event);
    if (event.type === "cards_drawn")
      hands = hands.with(event.seat, [...hands[event.seat], ...(event.cards ?? [])]);
    if (event.type === "round_ended")
      scores = scores.map((score, seat) => score + event.result.points[seat]);
    if (event.type === "card_played") {
      top = event.card;
      hands = hands.with(
        event.seat,
        hands[event.seat].filter((held) => held !== event.card),
      );
    }
    const text = tell(game, event);
    if (top && text)
      frames.push({ text, seat: "seat" in event ? event.seat : null, top, hands, scores });
  }
  return frames;
}
