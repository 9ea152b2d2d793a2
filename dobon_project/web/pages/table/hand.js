// The player's hand, waits and buttons. Each move is an entry of `you.legal`, sent back as is.

import { SUIT_SYMBOLS, formula, renderCard } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { renderRisk } from "./hint.js";

/** @typedef {import("./state.js").TableState} TableState */

/** @param {TableState} table @param {string} key */
function controlAttributes(table, key) {
  return { "data-key": key, "aria-disabled": String(table.busy) };
}

/** @param {TableState} table */
export function renderHand(table) {
  const cards = (table.game.you?.hand ?? []).map((code) => {
    const plays = table.availableMoves.filter((move) => move.type === "play" && move.card === code);
    const onclick = () =>
      plays.length > 1 ? table.setSuitChoices(plays) : table.sendMove(plays[0]);
    // Changing the key releases the focus from the card, so that it moves to the suit buttons.
    const key = table.suitChoices.length ? `choosing-${code}` : code;
    return h(
      "li",
      null,
      renderCard(
        code,
        plays.length ? { ...controlAttributes(table, key), type: "button", onclick } : undefined,
      ),
      renderRisk(table.hint, code),
    );
  });
  const isChoosing = table.availableMoves.some(
    (move) => move.type === "play" || move.type === "draw",
  );
  const attributes = { "aria-label": t("yourHand"), "data-key": `seat-${table.game.you?.seat}` };
  const list = h(`ul.hand.${isChoosing ? "choosing" : ""}`, attributes, cards);
  // A phone fits up to eight cards in a row. Rows of equal length keep the cards largest.
  const rows = cards.length > 6 ? Math.max(2, Math.ceil(cards.length / 8)) : 1;
  list.style.setProperty("--across", String(Math.ceil(cards.length / rows) || 1));
  list.style.setProperty("--cards", String(cards.length || 1));
  return list;
}

/** @param {TableState} table */
export function renderActions(table) {
  const { game } = table;
  if (table.suitChoices.length) return renderSuitPicker(table);
  const isAway = game.you && game.seats[game.you.seat].status === "away";
  const buttons = table.availableMoves.map((move) => {
    const [label, className] = labelAndClass(game, move);
    return (
      label &&
      button(label, () => table.sendMove(move), className, controlAttributes(table, move.type))
    );
  });
  const canGetHint =
    table.aloneWithBots && !table.tutorial && !table.hint && table.availableMoves.length > 1;
  return h(
    "div.actions",
    null,
    isAway && button(t("returnToSeat"), () => table.changeSeating("join"), "gold"),
    buttons,
    canGetHint && button(t("hint"), () => table.fetchHint(), "hint-button", { "data-key": "hint" }),
  );
}

/** @param {Game} game @param {Move} move @returns {[import("../../lib/dom.js").Child, string?]} */
function labelAndClass(game, move) {
  const penalty = game.round?.penalty;
  switch (move.type) {
    case "claim":
      return [[t(`call.${game.ruleset}`), h("small", null, formatSigned(move.points))], "call"];
    case "counter":
      return [[t("ending.counter"), h("small", null, formatSigned(move.points))], "call.reversal"];
    case "draw":
      return [penalty ? t("drawPenalty", { count: penalty }) : t("draw")];
    case "pass":
      return [t("pass")];
    case "decline":
      return [t("declineCall")];
    case "reach":
      return [t("declareReach"), "gold"];
  }
  return [null]; // a play has no button, as the card itself is clicked
}

/** @param {TableState} table */
function renderSuitPicker(table) {
  const buttons = table.suitChoices.map((move) => {
    const suit = ("suit" in move && move.suit) || "";
    const attributes = { ...controlAttributes(table, suit), "aria-label": t(`suit.${suit}`) };
    return button(SUIT_SYMBOLS[suit], () => table.sendMove(move), `suit-${suit}`, attributes);
  });
  const cancel = button(t("cancel"), () => table.setSuitChoices([]));
  return h(
    "div.actions",
    { role: "group", "aria-label": t("pickSuit") },
    h("span.suits", null, buttons),
    cancel,
  );
}

/** @param {Game} game */
export function renderWaits({ you, rules }) {
  if (!you?.waits.length) return h("p.waits", null, !!you?.hand.length && t("noWaits"));
  const items = you.waits.map((value) =>
    h(
      "span.wait",
      null,
      you.hand.length > 1 && `${formula(you.hand, value, rules.joker_value)} = `,
      h("b", null, value),
    ),
  );
  return h("p.waits", null, t("waits"), items);
}
