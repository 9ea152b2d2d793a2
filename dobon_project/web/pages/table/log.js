import { h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { t } from "../../locales/table.js";

/** What has happened, newest first. */
export class GameLog extends HTMLElement {
  #history;
  #list = h("ol", { tabindex: 0, "aria-label": t("log") });
  #rows = new KeyedList(
    this.#list,
    (/** @type {{seq: number, text: string}} */ { seq }) => seq,
    ({ text }) => ({ element: h("li", null, text) }),
  );

  /** @param {import("./store.js").TableStore} store */
  constructor(store) {
    super();
    this.#history = store.history;
    this.append(this.#list);
  }

  update() {
    this.#rows.update(this.#history.lines);
  }
}

customElements.define("game-log", GameLog);
