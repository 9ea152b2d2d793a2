// The verdict on one decision: its grade, a sentence, and every option's figures.

import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { formatTenths } from "../../../lib/format.js";
import { t } from "./messages.js";
import { chosenOption, describeMove, explain, percentOf } from "./sentences.js";

/** @typedef {Api["Decision"]} Decision */

/** @param {Decision} decision */
export const gradeOf = ({ mistake, loss }) => (mistake ? "mistake" : loss ? "good" : "best");

/** The grade, the loss, and who moved if it was not the player. @param {Decision} decision */
export function renderGrade(decision) {
  const { mistake, loss, by } = decision;
  const isMadeForPlayer = by === "order" || by === "clock" || by === "stand_in";
  return h(
    "span.review-grade",
    null,
    h(`span.badge.${mistake ? "red" : "green"}`, null, t(`verdict.${gradeOf(decision)}`)),
    " ",
    mistake && h("b", null, t("lossOf", { points: loss.toFixed(1) })),
    " ",
    isMadeForPlayer && h("span.badge", null, t(`by.${by}`)),
  );
}

export class ReviewVerdict extends HTMLElement {
  #game;
  #text = h("div.review-text", { role: "status" });
  #rows = h("tbody");

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#game = game;
    const headings = [t("option"), t("expected"), t("risk")].map((name) => h("th", null, name));
    const table = h("table", null, h("thead", null, h("tr", null, headings)), this.#rows);
    // On a short screen, the options would leave no room for the table of cards.
    const open = matchMedia("(min-height: 760px), (min-width: 900px)").matches;
    this.append(this.#text, h("details", { open }, h("summary", null, t("options")), table));
  }

  /** @param {Decision | undefined} decision */
  update(decision) {
    this.hidden = !decision;
    if (!decision) return;
    updateChildren(this.#text, renderGrade(decision), h("p", null, explain(this.#game, decision)));
    setChildren(
      this.#rows,
      decision.options.map((option) => renderOption(decision, option)),
    );
    this.scrollTop = 0;
  }
}

/** @param {Decision} decision @param {Api["ReviewedOption"]} option */
function renderOption(decision, option) {
  const { move, expected_points, risk, can_counter } = option;
  const isMade = option === chosenOption(decision);
  const percent = move.card || risk ? `${percentOf(risk)}%` : "–";
  return h(
    `tr.${isMade ? "made" : ""}`,
    null,
    h(
      "th",
      { scope: "row" },
      describeMove("label", decision, option),
      " ",
      isMade && h("span.badge.gold", null, t("made")),
    ),
    h("td.number", null, formatTenths(expected_points)),
    h("td.number", null, can_counter && h("small", null, t("couldCounter")), " ", percent),
  );
}

customElements.define("review-verdict", ReviewVerdict);
