// What the server's hard bot would do, and how likely each playable card is to be called.

import { SIGNS, card } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../text/index.js";

/** @param {Api["Hint"]} hint @param {Game} game */
export function hintPanel({ move, cards }, game) {
  const risks = cards.map(({ card: code, risk, can_counter }) =>
    h(
      "li",
      null,
      card(code),
      `${Math.round(100 * risk)}%`,
      can_counter && h("small", null, t("hint.canCounter")),
    ),
  );
  return h(
    "div.coach.hint",
    { role: "group", "aria-label": t("hint"), tabindex: -1, "data-key": "hint-panel" },
    h("p.small-hand", null, h("strong", null, t("hint.suggested")), suggested(move, game)),
    risks.length > 0 && [h("p", null, t("hint.risks")), h("ul.small-hand", null, risks)],
  );
}

/** @param {Move} move @param {Game} game */
function suggested(move, { ruleset }) {
  if (move.type === "play")
    return [card(move.card), move.suit && t("namedSuit", { suit: SIGNS[move.suit] })];
  const labels = /** @type {const} */ ({
    claim: `call.${ruleset}`,
    counter: "ending.counter",
    decline: "letGo",
    draw: "draw",
    pass: "pass",
    reach: "declareReach",
  });
  return t(labels[move.type]);
}
