// The strip under the hand: the player's score and waits, and the tools for the hand.

import { avatar } from "../../../components/game/avatar.js";
import { iconButton } from "../../../components/buttons.js";
import { formula } from "../../../components/game/card-text.js";
import { seatFace } from "../../../components/game/names.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { formatSigned } from "../../../lib/format.js";
import { t } from "../../../locales/table.js";
import { cycleHandOrder } from "./hand.js";
import { seatBadges } from "./seats.js";

export class OwnSeat extends HTMLElement {
  #store;
  #summary = h("p.own-summary");
  #waits = h("p.waits");
  #hintButton;

  /** @param {import("../store.js").TableStore} store @param {(note: Child) => void} showNote */
  constructor(store, showNote) {
    super();
    this.#store = store;
    this.dataset.seat = String(store.game.you?.seat);
    const hint = () => (store.isAsked ? store.fetchHint() : showNote(t("hint.notNow")));
    const sort = () => (showNote(t(`sort.${cycleHandOrder()}`)), store.notify());
    this.#hintButton = iconButton("bulb", t("hint"), hint);
    this.append(
      avatar(...seatFace(store.game, store.game.you?.seat ?? 0)),
      h("div.row-text", null, this.#summary, this.#waits),
      this.#hintButton,
      iconButton("sort", t("sort"), sort),
    );
  }

  update() {
    const { game, ownSeat, isAloneWithBots, coach } = this.#store;
    if (!ownSeat || !game.you) return;
    this.classList.toggle("in-reach", ownSeat.reach);
    this.#hintButton.hidden = !isAloneWithBots || Boolean(coach);
    const score = h("span.seat-score.number", null, formatSigned(ownSeat.score));
    updateChildren(this.#summary, h("b", null, t("you")), score, seatBadges(game, ownSeat));
    const { hand, waits } = game.you;
    // Two cards can make four numbers, so each wait shows how. A longer hand only makes its sum.
    const how = (/** @type {number} */ wait) =>
      hand.length === 2 &&
      h("small", null, `${formula(hand, wait, game.rules.joker_value).replaceAll(" ", "")}=`);
    const items = waits.map((wait) => h("span.wait.number", null, how(wait), h("b", null, wait)));
    updateChildren(
      this.#waits,
      waits.length ? [h("span", null, t("waits")), items] : hand.length > 0 && t("noWaits"),
    );
  }
}

customElements.define("own-seat", OwnSeat);
