import { updateChildren } from "../../../lib/dom.js";

/** A tutorial's instruction. In any other game it is empty. */
export class CoachPanel extends HTMLElement {
  #store;

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.setAttribute("role", "status");
  }

  update() {
    const { game, coach } = this.#store;
    updateChildren(this, coach?.(game).instruction);
  }
}

customElements.define("coach-panel", CoachPanel);
