// The player's hand and buttons. Each control is an entry of `you.legal`, posted back as it is.

import { SIGNS, card, working } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { signed } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { riskOf } from "./hint.js";

/** @typedef {import("./state.js").TableState} TableState */

/** @param {TableState} table @param {string} key */
function control(table, key) {
  return { "data-key": key, "aria-disabled": String(table.busy) };
}

/** @param {TableState} table */
export function hand(table) {
  const cards = (table.game.you?.hand ?? []).map((code) => {
    const plays = table.moves.filter((move) => move.type === "play" && move.card === code);
    const onclick = () => (plays.length > 1 ? table.setSuitChoices(plays) : table.move(plays[0]));
    const key = table.suitChoice.length ? `choosing-${code}` : code; // a new key lets focus move on
    return h(
      "li",
      null,
      card(code, plays.length ? { ...control(table, key), type: "button", onclick } : undefined),
      riskOf(table.hint, code),
    );
  });
  const choosing = table.moves.some((move) => move.type === "play" || move.type === "draw");
  const attributes = { "aria-label": t("yourHand"), "data-key": `seat-${table.game.you?.seat}` };
  const list = h(`ul.hand.${choosing ? "choosing" : ""}`, attributes, cards);
  // A phone takes up to eight in a row. Even rows let the cards stay as large as they can.
  const rows = cards.length > 6 ? Math.max(2, Math.ceil(cards.length / 8)) : 1;
  list.style.setProperty("--across", String(Math.ceil(cards.length / rows) || 1));
  list.style.setProperty("--cards", String(cards.length || 1));
  return list;
}

/** @param {TableState} table */
export function actions(table) {
  const { game } = table;
  if (table.suitChoice.length) return suits(table);
  const away = game.you && game.seats[game.you.seat].status === "away";
  const buttons = table.moves.map((move) => {
    const [label, kind] = describe(game, move);
    return label && button(label, () => table.move(move), kind, control(table, move.type));
  });
  const mayAsk = table.amongBots && !table.coach && !table.hint && table.moves.length > 1;
  return h(
    "div.actions",
    null,
    away && button(t("comeBack"), () => table.ask("join"), "gold"),
    buttons,
    mayAsk && button(t("hint"), () => table.askForHint(), "hint-button", { "data-key": "hint" }),
  );
}

/** @param {Game} game @param {Move} move @returns {[import("../../lib/dom.js").Child, string?]} */
function describe(game, move) {
  const owed = game.round?.penalty;
  switch (move.type) {
    case "claim":
      return [[t(`call.${game.ruleset}`), h("small", null, signed(move.points))], "call"];
    case "counter":
      return [[t("ending.counter"), h("small", null, signed(move.points))], "call.reversal"];
    case "draw":
      return [owed ? t("drawDebt", { count: owed }) : t("draw")];
    case "pass":
      return [t("pass")];
    case "decline":
      return [t("letGo")];
    case "reach":
      return [t("declareReach"), "gold"];
  }
  return [null]; // a play is its card
}

/** @param {TableState} table */
function suits(table) {
  const choices = table.suitChoice.map((move) => {
    const suit = ("suit" in move && move.suit) || "";
    const named = { ...control(table, suit), "aria-label": t(`suit.${suit}`) };
    return button(SIGNS[suit], () => table.move(move), `suit-${suit}`, named);
  });
  const cancel = button(t("cancel"), () => table.setSuitChoices([]));
  return h(
    "div.actions",
    { role: "group", "aria-label": t("pickSuit") },
    h("span.suits", null, choices),
    cancel,
  );
}

/** @param {Game} game */
export function waits({ you, rules }) {
  if (!you?.waits.length) return h("p.waits", null, !!you?.hand.length && t("noWaits"));
  const each = you.waits.map((value) =>
    h(
      "span.wait",
      null,
      you.hand.length > 1 && `${working(you.hand, value, rules.joker_value)} = `,
      h("b", null, value),
    ),
  );
  return h("p.waits", null, t("waits"), each);
}
