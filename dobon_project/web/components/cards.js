// A card's element, name and value, from its code: "10H", "QS", or "X1" for a Joker.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

// U+FE0E selects the text form of a symbol, not the emoji.
/** @type {Record<string, string>} */
export const SUIT_SYMBOLS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @param {string} code */
const isJoker = (code) => code.startsWith("X");

/** @param {string} code */
export function cardName(code) {
  return isJoker(code)
    ? t("joker")
    : t("cardName", { rank: code.slice(0, -1), suit: t(`suit.${code.at(-1)}`) });
}

/**
 * @param {string} code
 * @param {Record<string, any>} [buttonAttributes] Given for a playable card, which is a button.
 */
export function renderCard(code, buttonAttributes) {
  const suit = isJoker(code) ? "X" : code.slice(-1);
  const attributes = {
    "aria-label": cardName(code),
    "data-card": code,
    ...(buttonAttributes ?? { role: "img" }),
  };
  return h(
    `${buttonAttributes ? "button" : "span"}.card.suit-${suit}`,
    attributes,
    h("span.rank", null, isJoker(code) ? "JK" : code.slice(0, -1)),
    h("span.pip", null, SUIT_SYMBOLS[suit] ?? "★"),
  );
}

/** @param {string[]} codes */
export function renderSmallHand(codes) {
  return h(
    "span.small-hand",
    null,
    codes.map((code) => renderCard(code)),
  );
}

/** @param {string} code @param {number} jokerValue */
export function cardValue(code, jokerValue) {
  return isJoker(code) ? jokerValue : RANKS.indexOf(code.slice(0, -1)) + 1;
}

/**
 * Writes out how a hand makes `target`, such as "6 − 1". The server has checked that it does.
 * @param {string[]} hand @param {number} target @param {number} jokerValue
 */
export function formula(hand, target, jokerValue) {
  const values = hand.map((code) => cardValue(code, jokerValue));
  const [high, low] = [Math.max(...values), Math.min(...values)];
  if (values.reduce((sum, value) => sum + value, 0) === target) return values.join(" + ");
  return `${high} ${high - low === target ? "−" : high * low === target ? "×" : "÷"} ${low}`;
}
