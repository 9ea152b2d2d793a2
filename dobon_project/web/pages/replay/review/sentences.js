// A reviewed decision in plain words.

import { cardValue, inlineCard, isJoker } from "../../../components/game/card-text.js";
import { seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatList } from "../../../lib/format.js";
import { t } from "./messages.js";

/** @typedef {Api["Decision"]} Decision */
/** @typedef {Api["ReviewedOption"]} Option */

const KING = 13;

/** @param {number} risk */
export const percentOf = (risk) => Math.round(100 * risk);

/** @param {Decision} decision */
export function chosenOption({ move, options }) {
  const { type, card, suit } = move;
  const isChosen = (/** @type {Option} */ { move }) =>
    move.type === type && move.card === card && move.suit === suit;
  return options.find(isChosen) ?? options[0];
}

/**
 * @param {"label" | "doing"} form For a table, or for a sentence.
 * @param {Decision} decision @param {Option} option
 */
export function describeMove(form, decision, { move }) {
  const { card, suit } = move;
  const parts = { card: card && inlineCard(card), suit: suit && t(`suit.${suit}`) };
  return t.nodes(`${form}.${moveKey(decision, move)}`, { ...parts, count: decision.penalty });
}

/** @param {Decision} decision @param {Api["Move"]} move */
function moveKey({ kind, penalty }, { type, card, suit }) {
  if (card) return suit ? "naming" : isJoker(card) ? "joker" : "play";
  if (type === "draw") return penalty ? "debt" : "draw";
  if (type === "decline") return kind === "reach" ? "quiet" : "decline";
  return /** @type {"pass" | "claim" | "counter" | "reach"} */ (type);
}

/** One sentence on why the move was a mistake, or was not. @param {Game} game @param {Decision} decision */
export function explain(game, decision) {
  const { reason, mistake, loss, top, hand, options } = decision;
  const [chosen, best] = [chosenOption(decision), options[0]];
  const facts = {
    move: phrase(describeMove("doing", decision, chosen)),
    best: phrase(describeMove("doing", decision, best)),
    top: inlineCard(top),
    waits: listWaits(best),
  };
  if (!mistake) return t.nodes(loss ? "why.good" : "why.best", facts);
  switch (reason) {
    case "call_let_go": {
      const points = cardValue(top, game.rules.joker_value) * hand.length;
      const key = best.move.type === "counter" ? "why.counter_let_go" : "why.call_let_go";
      return t.nodes(key, { ...facts, points });
    }
    case "risky_call":
      return t.nodes("why.risky_call", { ...facts, ...riskFacts(game, chosen) });
    case "risky_card": {
      const danger = t.nodes(dangerKey(chosen), riskFacts(game, chosen));
      const instead = t.nodes(insteadKey(best), { ...facts, ...riskFacts(game, best) });
      return t.nodes("why.risky_card", { danger: phrase(danger), instead: phrase(instead) });
    }
    case "counter_missed":
      return t.nodes("why.counter_missed", riskFacts(game, best));
    case "weaker_wait": {
      const key = chosen.waits.length ? "why.other_wait" : "why.weaker_wait";
      return t.nodes(key, { ...facts, chosenWaits: listWaits(chosen) });
    }
    case "wins_less_often":
    case "wins_smaller":
    case "pays_more_often":
    case "pays_larger": {
      const [own, other] = [chosen, best].map(({ wins, pays }) => {
        const { chance, points } = reason.startsWith("wins") ? wins : pays;
        return reason.endsWith("often") ? percentOf(chance) : Math.round(points);
      });
      return t.nodes(`why.${reason}`, { ...facts, own, other });
    }
    case "reach_not_declared":
    case "burst":
      return t.nodes(`why.${reason}`, facts);
  }
  return t.nodes("why.other", facts); // for a reason that a newer server has added
}

/** @param {Child} parts */
const phrase = (parts) => h("span", null, parts);

/** @param {Option} option */
function listWaits({ waits }) {
  const names = waits.map((value) => (value > KING ? t("jokerWait", { value }) : `${value}`));
  return formatList(names).join("");
}

/** @param {Game} game @param {Option} option */
function riskFacts(game, { move, risk, threat }) {
  const percent = percentOf(risk);
  const startsWithVowel = /^(8\d?|11|18)$/.test(`${percent}`);
  return {
    card: move.card && inlineCard(move.card),
    chance: t(startsWithVowel ? "chance.an" : "chance", { percent }),
    name: threat && seatLabel(game, threat.seat),
  };
}

/** @param {Option} option */
function dangerKey({ risk, threat }) {
  if (!threat || percentOf(threat.risk) < percentOf(risk)) return "danger.several";
  return threat.reach ? "danger.byReach" : "danger.by";
}

/** @param {Option} option */
function insteadKey({ move, risk, can_counter }) {
  if (!move.card) return "instead.noCard";
  return !percentOf(risk) ? "instead.safe" : can_counter ? "instead.counter" : "instead.safer";
}
