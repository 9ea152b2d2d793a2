// Renders a hint: the hard bot's move, and how likely each playable card is to be called.

import { SUIT_SYMBOLS, renderCard } from "../../components/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {Api["Hint"]} hint @param {Game} game */
export function renderHint({ move, cards }, game) {
  const legend = [
    t("hint.riskLegend"),
    cards.some((entry) => entry.can_counter) && t("hint.counterLegend"),
  ];
  return h(
    "div.coach.hint",
    { role: "group", "aria-label": t("hint"), tabindex: -1, "data-key": "hint-panel" },
    h("p.small-hand", null, h("strong", null, t("hint.suggested")), renderSuggestion(move, game)),
    cards.length > 0 && h("small", null, legend.filter(Boolean).join(" · ")),
  );
}

/**
 * The label on a card in the hand that gives its chance of being called.
 * @param {Api["Hint"] | null} hint @param {string} code
 */
export function renderRisk(hint, code) {
  const cardHint = hint?.cards.find((entry) => entry.card === code);
  if (!cardHint) return null;
  const percent = Math.round(100 * cardHint.risk) || (cardHint.risk ? "<1" : 0);
  return h("span.risk", null, `${percent}%${cardHint.can_counter ? "↩\ufe0e" : ""}`);
}

/** @param {Move} move @param {Game} game */
function renderSuggestion(move, { ruleset }) {
  if (move.type === "play")
    return [renderCard(move.card), move.suit && t("namedSuit", { suit: SUIT_SYMBOLS[move.suit] })];
  const messageKeys = /** @type {const} */ ({
    claim: `call.${ruleset}`,
    counter: "ending.counter",
    decline: "declineCall",
    draw: "draw",
    pass: "pass",
    reach: "declareReach",
  });
  return t(messageKeys[move.type]);
}
