// The replay's table: the pile, and every seat with its hand.

import { avatar } from "../../components/game/avatar.js";
import { cardName } from "../../components/game/card-text.js";
import { cardBack, cardFace, suitIcon } from "../../components/game/card.js";
import { seatFace, seatLabel } from "../../components/game/names.js";
import { h, updateChildren } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { t } from "../../locales/replay.js";

/** @typedef {import("./frames.js").Frame} Frame */

const SUITED_CARDS = 52;
const VISIBLE_DISCARDS = 3;

/** A number stands for a card that is face down. @param {HTMLElement} parent @returns {KeyedList<string | number>} */
const cardList = (parent) =>
  new KeyedList(parent, String, (code) => ({
    element: typeof code === "string" ? cardFace(code) : cardBack(),
  }));

export class ReplayBoard extends HTMLElement {
  #packSize;
  #seats;
  #stockCount = h("span.number");
  #namedSuit = h("span");
  #discards = h("span.replay-discards", { role: "img" });
  #discardList = cardList(this.#discards);

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#packSize = SUITED_CARDS + game.rules.jokers;
    this.#seats = game.seats.map(({ seat }) => createSeat(game, seat));
    this.classList.toggle("crowded", game.players > 4);
    this.append(
      h("div.replay-pile", null, cardBack(), this.#discards, this.#stockCount, this.#namedSuit),
      h(
        "ul.replay-seats",
        null,
        this.#seats.map(({ element }) => element),
      ),
    );
  }

  /** @param {Frame} frame @param {boolean} hidesHands Whether only the viewer's own is face up. */
  update(frame, hidesHands) {
    const { hands, discards, suit } = frame;
    const count = this.#packSize - hands.flat().length - discards.length;
    const card = cardName(discards[discards.length - 1]);
    updateChildren(this.#stockCount, t("stock", { count }));
    updateChildren(
      this.#namedSuit,
      suit &&
        h(
          "span.badge.gold",
          null,
          suitIcon(suit),
          " ",
          t("namedSuit", { suit: t(`suit.${suit}`) }),
        ),
    );
    this.#discardList.update(discards.slice(-VISIBLE_DISCARDS));
    this.#discards.setAttribute("aria-label", t("tableCard", { card }));
    for (const seat of this.#seats) seat.update(frame, hidesHands);
  }
}

/** @param {Game} game @param {number} seat */
function createSeat(game, seat) {
  const score = h("span.number");
  const reachBadge = h("span.badge.red", null, t("reach"));
  const hand = h("span.replay-hand", { role: "img" });
  const cards = cardList(hand);
  const label = h(
    "span.replay-player",
    null,
    h("b.truncate", null, seatLabel(game, seat)),
    h("span", null, score, " ", reachBadge),
  );
  const element = h("li", null, avatar(...seatFace(game, seat)), label, hand);
  const isOwn = seat === game.you?.seat;

  /** @param {Frame} frame @param {boolean} hidesHands */
  function update({ event, decision, hands, reach, scores }, hidesHands) {
    const actors = decision && isOwn ? [seat] : actorsIn(event);
    element.classList.toggle("acting", actors.includes(seat));
    if (actors[0] === seat) element.scrollIntoView({ block: "nearest" });
    reachBadge.hidden = !reach.includes(seat);
    updateChildren(score, formatSigned(scores[seat]));
    const [held, isFaceUp] = [hands[seat], isOwn || !hidesHands];
    cards.update(isFaceUp ? held : [...held.keys()]);
    const names = isFaceUp && held.map(cardName).join(", ");
    hand.setAttribute("aria-label", names || t("cardCount", { count: held.length }));
    hand.style.setProperty("--cards", String(held.length));
    const drawn = (event?.type === "cards_drawn" && event.cards) || [];
    for (const [code, { element: card }] of cards.rows) {
      card.classList.toggle("drawn", drawn.includes(String(code)));
      card.classList.toggle("made", code === decision?.move.card);
      card.classList.toggle("best", code === decision?.options[0].move.card);
      card.classList.toggle("mistake", Boolean(decision?.mistake));
    }
  }
  return { element, update };
}

/** @param {Frame["event"]} event */
function actorsIn(event) {
  if (!event) return [];
  return "seat" in event ? [event.seat] : "callers" in event ? event.callers : [];
}

customElements.define("replay-board", ReplayBoard);
