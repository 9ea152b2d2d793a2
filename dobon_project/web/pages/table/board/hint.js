// A hint: the hard bot's move, and how likely each playable card is to be called.

import { inlineCard } from "../../../components/game/card-text.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../locales/table.js";
import { moveLabel } from "./action-bar.js";

/** @param {Game} game @param {Api["Hint"]} hint */
export function renderHint(game, { move, cards }) {
  const suggestion =
    move.type === "play"
      ? [inlineCard(move.card), move.suit && ` ${t("namedSuit", { suit: t(`suit.${move.suit}`) })}`]
      : moveLabel(game, move);
  const legend = [t("hint.risk"), cards.some((card) => card.can_counter) && t("hint.counter")];
  return [
    h("p", null, t("hint.suggested"), " ", h("b", null, suggestion)),
    cards.length > 0 && h("small", null, legend.filter(Boolean).join(" · ")),
  ];
}

/** The label of a card in the hand. @param {Api["Hint"] | null} hint @param {string} code */
export function formatRisk(hint, code) {
  const entry = hint?.cards.find(({ card }) => card === code);
  if (!entry) return "";
  const percent = Math.round(100 * entry.risk) || (entry.risk ? "<1" : 0);
  return `${percent}%${entry.can_counter ? "↩\ufe0e" : ""}`;
}
