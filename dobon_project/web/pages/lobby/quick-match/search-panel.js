// What the player sees during a search.

import { button } from "../../../components/buttons.js";
import { cardBack } from "../../../components/game/card.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { t } from "./messages.js";
import { describeBots, describeRanking, describeWait, describeWish } from "./request-text.js";

export class SearchPanel extends HTMLElement {
  // Only this line is read out when it changes, as the times change every second.
  #status = h("p.queue-status", { role: "status", tabindex: -1 });
  #wish = h("p");
  #times = h("p.queue-times");
  #notes = h("div.stack.muted.small-text");

  /** @param {() => Promise<void>} cancel */
  constructor(cancel) {
    super();
    const cards = h("div.queue-cards", null, cardBack(), cardBack(), cardBack());
    const text = h("div.queue-text", null, this.#status, this.#wish, this.#times);
    const cancelButton = button(t("cancel"), cancel, "on-cloth");
    this.append(h("section.queue-search.cloth", null, cards, text, cancelButton), this.#notes);
  }

  /** @param {import("./request.js").Waiting} request */
  showWaiting(request) {
    const { pace, pool, ranked } = request;
    this.classList.remove("stalled");
    updateChildren(this.#status, t("searching"));
    updateChildren(this.#wish, describeWish(request));
    updateChildren(this.#times, describeWait(request), h("br"), describeBots(request));
    updateChildren(
      this.#notes,
      h("p", null, t(`stay.${pace}`)),
      h("p", null, describeRanking({ isGuest: pool === "guests", ranked })),
    );
  }

  /** @param {"paused" | "unreachable"} state */
  showStalled(state) {
    this.classList.add("stalled");
    updateChildren(this.#status, t(state));
  }

  focus() {
    this.#status.focus();
  }
}

customElements.define("search-panel", SearchPanel);
