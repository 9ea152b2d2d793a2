// The middle of the table: the stock, the discards, the direction of play, and who played last.

import { cardName, inlineCard } from "../../../components/game/card-text.js";
import { cardBack, cardFace, suitIcon } from "../../../components/game/card.js";
import { seatLabel } from "../../../components/game/names.js";
import { h, setState, svg, updateChildren } from "../../../lib/dom.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { t } from "../../../locales/table.js";
import { drawCard } from "./moves.js";

const VISIBLE_DISCARDS = 4;
const ARROW = "M6 17Q50 0 94 17m-5-7l5 7-8.5 2";

export class CardPile extends HTMLElement {
  #store;
  #stockCount = h("span.stock-count.number");
  // The Draw button does the same, so the stock needs no place in the tab order.
  #stock = h("button.stock", { type: "button", tabindex: -1 }, cardBack(), this.#stockCount);
  #discards = h("span.discards", { role: "img" });
  #discardRows = new KeyedList(this.#discards, String, createDiscard);
  #direction = svg(
    "svg",
    { class: "direction", viewBox: "0 0 100 22", role: "img" },
    svg("path", { d: ARROW }),
  );
  #effects = h("span.pile-effects");
  #caption = h("p.pile-caption");

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#stock.addEventListener("click", () => drawCard(store));
    const cards = h("div.pile-cards", null, this.#stock, this.#discards, this.#effects);
    if (store.game.players > 2) cards.prepend(this.#direction);
    this.append(cards, this.#caption);
  }

  update() {
    const { game } = this.#store;
    const { round } = game;
    setState(this.#stock, "aria-disabled", !this.#store.findMove("draw"));
    this.#stock.setAttribute("aria-label", t("stock", { count: round?.stock ?? "" }));
    this.#discards.hidden = this.#stockCount.hidden = !round;
    this.#direction.setAttribute(
      "aria-label",
      t(round?.direction === -1 ? "anticlockwise" : "clockwise"),
    );
    if (!round) return;

    const { top, suit, penalty, played_by } = round;
    this.#direction.classList.toggle("reversed", round.direction < 0);
    updateChildren(this.#stockCount, round.stock);
    this.#discardRows.update(round.discards.slice(-VISIBLE_DISCARDS));
    this.#discards.setAttribute("aria-label", t("tableCard", { card: cardName(top) }));
    updateChildren(
      this.#effects,
      penalty > 0 && h("span.badge.red", null, t("penaltyOwed", { count: penalty })),
      suit &&
        h(
          "span.badge.gold",
          null,
          suitIcon(suit),
          " ",
          t("namedSuit", { suit: t(`suit.${suit}`) }),
        ),
    );
    const card = inlineCard(top);
    updateChildren(
      this.#caption,
      played_by === null
        ? t.nodes("turnedUp", { card })
        : t.nodes("playedBy", { name: seatLabel(game, played_by), card }),
    );
  }
}

/** Each card lands at an angle of its own, which is the same for every viewer. @param {string} code */
function createDiscard(code) {
  const element = cardFace(code);
  const hash = [...code].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0);
  element.style.setProperty("--tilt", `${(hash % 25) - 12}deg`);
  return { element };
}

customElements.define("card-pile", CardPile);
