// The replay's table: the pile, and every seat with its hand face up.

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

/** @param {HTMLElement} parent @returns {KeyedList<string>} */
const cardList = (parent) => new KeyedList(parent, String, (code) => ({ element: cardFace(code) }));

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

  /** @param {Frame} frame */
  update(frame) {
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
    for (const seat of this.#seats) seat.update(frame);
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

  /** @param {Frame} frame */
  function update({ event, hands, reach, scores }) {
    const actors = "seat" in event ? [event.seat] : "callers" in event ? event.callers : [];
    const drawn = (event.type === "cards_drawn" && event.cards) || [];
    element.classList.toggle("acting", actors.includes(seat));
    if (actors[0] === seat) element.scrollIntoView({ block: "nearest" });
    reachBadge.hidden = !reach.includes(seat);
    updateChildren(score, formatSigned(scores[seat]));
    cards.update(hands[seat]);
    hand.setAttribute(
      "aria-label",
      hands[seat].map(cardName).join(", ") || t("cardCount", { count: 0 }),
    );
    hand.style.setProperty("--cards", String(hands[seat].length));
    for (const [code, card] of cards.rows)
      card.element.classList.toggle("drawn", drawn.includes(String(code)));
  }
  return { element, update };
}

customElements.define("replay-board", ReplayBoard);
