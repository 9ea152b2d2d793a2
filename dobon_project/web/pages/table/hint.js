// What the server's hard bot would do, and how likely each playable card is to be called.

import { SIGNS, card } from "../../components/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {Api["Hint"]} hint @param {Game} game */
export function hintPanel({ move, cards }, game) {
  const key = [t("hint.risks"), cards.some((each) => each.can_counter) && t("hint.canCounter")];
  return h(
    "div.coach.hint",
    { role: "group", "aria-label": t("hint"), tabindex: -1, "data-key": "hint-panel" },
    h("p.small-hand", null, h("strong", null, t("hint.suggested")), suggested(move, game)),
    cards.length > 0 && h("small", null, key.filter(Boolean).join(" · ")),
  );
}

/** The label on a card of the hand. @param {Api["Hint"] | null} hint @param {string} code */
export function riskOf(hint, code) {
  const rated = hint?.cards.find((each) => each.card === code);
  if (!rated) return null;
  const percent = Math.round(100 * rated.risk) || (rated.risk ? "<1" : 0);
  return h("span.risk", null, `${percent}%${rated.can_counter ? "↩\ufe0e" : ""}`);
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
