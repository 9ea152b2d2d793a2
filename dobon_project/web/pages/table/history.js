import { eventDescriber } from "../../components/game/event-text.js";

const MAX_LINES = 100;

/** @typedef {Api["CardPlayed"] | Api["CardsDrawn"]} SeatAction */

/** What the page has seen happen: the lines of the log, and each seat's last play or draw. */
export class EventHistory {
  /** Newest first. @type {{seq: number, text: string}[]} */
  lines = [];
  /** @type {Map<number, SeatAction>} */
  lastActions = new Map();
  #describe = eventDescriber();

  /** Returns the new lines, oldest first. @param {Game} game @param {Api["Event"][]} events */
  add(game, events) {
    for (const event of events) {
      if (event.type === "round_dealt") this.lastActions.clear();
      if (event.type === "card_played" || event.type === "cards_drawn")
        this.lastActions.set(event.seat, event);
    }
    const added = events
      .map((event) => ({ seq: event.seq, text: this.#describe(game, event) }))
      .filter(({ text }) => text);
    this.lines = [...added.toReversed(), ...this.lines].slice(0, MAX_LINES);
    return added.map(({ text }) => text);
  }
}
