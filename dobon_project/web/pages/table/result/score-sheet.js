// The score sheet: a row for each round, which opens that round's result.

import { avatar } from "../../../components/game/avatar.js";
import { button } from "../../../components/buttons.js";
import { openDialog } from "../../../components/dialogs.js";
import { resultTitle } from "../../../components/game/event-text.js";
import { seatFace, seatName } from "../../../components/game/names.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { t } from "../../../locales/result.js";
import { renderPoints, renderResult } from "./round-summary.js";

/** @typedef {import("../store.js").TableStore} TableStore */

export class ScoreSheet extends HTMLElement {
  #store;
  #body = h("tbody");
  #totals = h("tr");
  #help = h("p.help");
  #rows = new KeyedList(
    this.#body,
    (/** @type {Api["Result"]} */ { round }) => round,
    (result) => ({ element: this.#renderRow(result) }),
  );

  /** @param {TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    const { game } = store;
    const headings = game.seats.map(({ seat }) => {
      const name = seatName(game, seat);
      return h(
        "th",
        { scope: "col", title: name },
        avatar(...seatFace(game, seat)),
        h("bdi.truncate", null, name),
      );
    });
    const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, t("round")), headings));
    const table = h("table", null, head, this.#body, h("tfoot", null, this.#totals));
    table.style.setProperty("--players", String(game.players));
    const scroller = h("div", { tabindex: 0, role: "group", "aria-label": t("scoreSheet") }, table);
    this.append(scroller, this.#help);
  }

  update() {
    const { game, results } = this.#store;
    this.#rows.update(results.all);
    const totals = game.seats.map(({ score }) => h("td", null, renderPoints(score)));
    updateChildren(this.#totals, h("th", { scope: "row" }, t("total")), totals);
    updateChildren(this.#help, t(game.last_result ? "sheet.help" : "sheet.empty"));
  }

  /** @param {Api["Result"]} result */
  #renderRow(result) {
    const title = t("log.ended", {
      round: result.round,
      ending: resultTitle(this.#store.game, result),
    });
    const open = button(result.round, () => openResult(this.#store, result), "small", {
      "aria-label": title,
      title,
    });
    const cells = result.points.map((points) => h("td", null, renderPoints(points)));
    return h("tr", null, h("th", { scope: "row" }, open), cells);
  }
}

/** @param {TableStore} store @param {Api["Result"]} result */
export function openResult({ game, results }, result) {
  openDialog(t("resultOf", { round: result.round }), renderResult(game, result));
  if (result.round !== game.round?.number) results.markRead(result.round);
}

customElements.define("score-sheet", ScoreSheet);
