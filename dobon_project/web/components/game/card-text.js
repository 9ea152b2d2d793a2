// A card in words and numbers, from its code: "10H", "QS", or "X1" for a Joker.

import { h } from "../../lib/dom.js";
import { t } from "../../locales/game.js";

// U+FE0E selects the text form of a symbol, not the emoji.
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
/** @type {Record<string, number | undefined>} */
const LETTER_VALUES = { A: 1, J: 11, Q: 12, K: 13 };

/** @param {string} code */
export const isJoker = (code) => code.startsWith("X");
/** @param {string} code */
export const rankOf = (code) => code.slice(0, -1);
/** @param {string} code */
export const suitOf = (code) => /** @type {"S" | "H" | "D" | "C"} */ (code.slice(-1));

/** The name that is spoken: "Q of spades". @param {string} code */
export function cardName(code) {
  if (isJoker(code)) return t("joker");
  return t("cardName", { rank: rankOf(code), suit: t(`suit.${suitOf(code)}`) });
}

/** A card within a sentence: "Q♠". @param {string} code @param {string} [jokerText] */
export function inlineCard(code, jokerText = t("joker")) {
  const text = isJoker(code) ? jokerText : rankOf(code) + SUIT_SYMBOLS[suitOf(code)];
  const colour = /[HD]$/.test(code) ? "red" : "";
  return h(`span.inline-card.${colour}`, { role: "img", "aria-label": cardName(code) }, text);
}

/** @param {string} code @param {number} jokerValue */
export function cardValue(code, jokerValue) {
  return isJoker(code) ? jokerValue : (LETTER_VALUES[rankOf(code)] ?? Number(rankOf(code)));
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
