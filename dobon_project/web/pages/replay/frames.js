// Turns a game's export into frames: the table as it stood after each line of the log.

import { describeEvent } from "../../components/event-text.js";

/** @typedef {{text: string, seat: number | null, top: string, hands: string[][], scores: number[]}} Frame */

/** @param {Game} game @param {Api["Export"]} gameExport */
export function buildFrames(game, gameExport) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {string[][]} */
  let hands = [];
  let [top, scores] = ["", game.seats.map(() => 0)];
  for (const event of gameExport.log.flatMap((entry) => entry.events)) {
    if (event.type === "round_dealt") ({ top, hands } = event);
    if (event.type === "cards_drawn")
      hands = hands.with(event.seat, [...hands[event.seat], ...(event.cards ?? [])]);
    if (event.type === "round_ended")
      scores = scores.map((score, seat) => score + event.result.points[seat]);
    if (event.type === "card_played") {
      top = event.card;
      hands = hands.with(
        event.seat,
        hands[event.seat].filter((code) => code !== event.card),
      );
    }
    const text = describeEvent(game, event);
    if (top && text)
      frames.push({ text, seat: "seat" in event ? event.seat : null, top, hands, scores });
  }
  return frames;
}
