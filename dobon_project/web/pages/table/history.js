import { eventDescriber } from "../../components/game/event-text.js";
import { t } from "../../locales/table.js";

const MAX_LINES = 100;
const MAX_EVENTS = 2000;

/** @typedef {Api["CardPlayed"] | Api["CardsDrawn"]} SeatAction */

/** What the page has seen happen: the events, the lines of the log, and each seat's last play or draw. */
export class EventHistory {
  /** Oldest first. @type {Api["Event"][]} */
  events = [];
  /** Newest first. @type {{seq: number, text: string}[]} */
  lines = [];
  /** @type {Map<number, SeatAction>} */
  lastActions = new Map();
  #describe = eventDescriber();

  /** Returns the new lines, oldest first. @param {Game} game @param {Api["Event"][]} events */
  add(game, events) {
    this.events = [...this.events, ...events].slice(-MAX_EVENTS);
    for (const event of events) {
      if (event.type === "round_dealt") this.lastActions.clear();
      if (event.type === "card_played" || event.type === "cards_drawn")
        this.lastActions.set(event.seat, event);
    }
    const added = events
      .map((event) => ({
        seq: event.seq,
        text: this.#describe(game, event) + orderNote(game, event),
      }))
      .filter(({ text }) => text);
    this.lines = [...added.toReversed(), ...this.lines].slice(0, MAX_LINES);
    for (const event of events)
      if (event.type === "seat_changed" && event.status === "free") this.#forgetSitting(event);
    return added.map(({ text }) => text);
  }

  /** Drops a freed seat's "sat down", which would name its next player. @param {Api["SeatChanged"]} freed */
  #forgetSitting(freed) {
    const sitting = this.events.findLast(
      (event) =>
        event.type === "seat_changed" && event.seat === freed.seat && event.seq < freed.seq,
    );
    this.lines = this.lines.filter(({ seq }) => seq !== sitting?.seq);
  }
}

/** Marks a move that one of the player's orders made. @param {Game} game @param {Api["Event"]} event */
function orderNote({ you }, event) {
  const order = you?.order_moves.find(({ seq }) => seq === event.seq)?.order;
  return order ? t(`order.${order}`) : "";
}
