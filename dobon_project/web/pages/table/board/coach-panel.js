// Advice above the hand: a tutorial's instruction, or a hint.

import { inlineCard } from "../../../components/card-text.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { t } from "../../../locales/table.js";
import { moveLabel } from "./action-bar.js";

export class CoachPanel extends HTMLElement {
  #store;

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.setAttribute("role", "status");
  }

  update() {
    const { game, coach, hint } = this.#store;
    updateChildren(this, coach ? coach(game).instruction : hint && renderHint(game, hint));
  }
}

/** @param {Game} game @param {Api["Hint"]} hint */
function renderHint(game, { move, cards }) {
  const suggestion =
    move.type === "play"
      ? [inlineCard(move.card), move.suit && ` ${t("namedSuit", { suit: t(`suit.${move.suit}`) })}`]
      : moveLabel(game, move);
  const legend = [t("hint.risk"), cards.some((card) => card.can_counter) && t("hint.counter")];
  return [
    h("p", null, t("hint.suggested"), " ", h("b", null, suggestion)),
    cards.length > 0 && h("p.help", null, legend.filter(Boolean).join(" · ")),
  ];
}

customElements.define("coach-panel", CoachPanel);
