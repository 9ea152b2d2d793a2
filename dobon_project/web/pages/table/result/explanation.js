// Says why a round paid what it did. Every number comes from the result's `payments`.

import { cardValue, formula, inlineCard } from "../../../components/game/card-text.js";
import { seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { getLanguage } from "../../../lib/i18n.js";
import { t } from "../../../locales/result.js";

/** @typedef {Api["Result"]["payments"][number]} Payment */
/** @typedef {"played" | "holds" | "called" | "countered" | "dealt" | "selfDrew" | "burst" | "out"} Verb */

/** A result's `card` is the table card, but a burst is decided by the card that was drawn. @param {Api["Result"]} result */
export function decidingCard({ kind, card, hands, payments }) {
  return (kind === "burst" && hands[payments[0].from].at(-1)) || card;
}

/** Returns a paragraph for each step, and a sum for each payment. @param {Game} game @param {Api["Result"]} result */
export function explainResult(game, result) {
  const { kind, payments, winners, hands } = result;
  const card = () => inlineCard(decidingCard(result));
  const value = cardValue(result.card, game.rules.joker_value);

  /** @param {Verb} verb @param {number} seat */
  function say(verb, seat) {
    const hand = hands[seat];
    const sentence = t.nodes(seat === game.you?.seat ? `${verb}.you` : verb, {
      name: seatLabel(game, seat),
      card: card(),
      hand: h("b", null, describeHand(hand, value, game.rules.joker_value)),
      nth: ordinal(hand.length),
    });
    return h("p", null, sentence);
  }
  const note = (/** @type {Child} */ text) => h("p", null, text);
  const sum = (/** @type {Child} */ text) => h("p.result-sum", null, text);
  /** @param {Verb} verb @param {number} caller */
  function explainCall(verb, caller) {
    const payment = payments.find(({ to }) => to === caller);
    return [say(verb, caller), payment && sum(callSum(payment))];
  }

  switch (kind) {
    case "claim":
      return [
        say("played", payments[0].from),
        ...winners.flatMap((seat) => explainCall("holds", seat)),
      ];
    case "counter":
      return [
        say("played", winners[0]),
        ...payments.map(({ from }) => say("called", from)),
        say("countered", winners[0]),
        ...payments.map((payment) => sum(callSum(payment))),
      ];
    case "self_draw":
      return [
        note(t.nodes("tableCardWas", { card: card() })),
        ...explainCall("selfDrew", winners[0]),
      ];
    case "tenho":
      return [
        note(t.nodes("turnedUp", { card: card() })),
        ...winners.flatMap((seat) => explainCall("dealt", seat)),
        !payments.length && sum(t("everyoneCalled")),
      ];
    case "burst":
      return [say("burst", payments[0].from), sum(t("burstSum", { points: payments[0].points }))];
    case "out":
      return [say("out", winners[0]), sum(t("outSum", { points: payments[0].value }))];
    case "exhausted":
      return [note(t("exhausted")), sum(t("nobodyPays"))];
  }
}

/**
 * A sum is written as it is. A pair's other formulas also name the cards, or "6 × 2" would read as points.
 * @param {string[]} hand @param {number} value @param {number} jokerValue
 */
function describeHand(hand, value, jokerValue) {
  const text = formula(hand, value, jokerValue);
  if (hand.length !== 2 || text.includes("+")) return text;
  const [first, second] = hand.map((code) => cardValue(code, jokerValue));
  return t("pair", { first, second, formula: `${text} = ${value}` });
}

/** @param {Payment} payment */
function callSum({ points, value, cards, multiplier, shares }) {
  const worth = value * cards * multiplier;
  const product = `${value} × ${t("cardCount", { count: cards })}`;
  const total = t(multiplier > 1 ? "counterSum" : "callSum", { product, multiplier, worth });
  if (shares === 1) return total;
  return [
    total,
    h("small", null, t(worth % shares ? "sharedRoundedUp" : "shared", { shares, points })),
  ];
}

/** A hand bursts at 6 to 20 cards, and English writes all of those with "th". @param {number} count */
function ordinal(count) {
  return getLanguage() === "ja" ? count : `${count}th`;
}
