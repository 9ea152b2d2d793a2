// House rules in words.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { getLanguage } from "../../lib/i18n.js";
import { t as gameText } from "../../locales/game.js";
import { t } from "../../locales/house-rules.js";

/** @typedef {boolean | number | string | null | number[]} RuleValue */
/** @typedef {Record<string, RuleValue>} RuleValues */

/** @type {Api["Rulesets"] | undefined} */
let rulesets;

/** The presets and the options. They change only with a release, so they are fetched once. */
export async function loadRulesets() {
  return (rulesets ??= await api.get("/rulesets"));
}

/** @param {Api["Rulesets"]} rulesets @param {string} ruleset @returns {RuleValues} */
export function presetOf({ results }, ruleset) {
  return results.find(({ name }) => name === ruleset)?.rules ?? {};
}

/** The options whose values differ from the preset's. @param {RuleValues} rules @param {RuleValues} preset */
export function changedOptions(rules, preset) {
  return Object.keys(preset).filter((name) => String(rules[name]) !== String(preset[name]));
}

/** One sentence, such as "Jacks skip the next player." @param {string} option @param {RuleValue} value */
export function describeRule(option, value) {
  const key = `${option}.${String(value) || null}`; // an empty list is worded as null
  if (key in t.messages) return t(key);
  const ranks = [value].flat().map((number) => describeRank(String(number)));
  const anyOf = new Intl.ListFormat(getLanguage(), { type: "disjunction" });
  return t(option, { number: String(value), ranks: anyOf.format(ranks) });
}

/** @param {string} number */
function describeRank(number) {
  return t(`rank.${number}` in t.messages ? `rank.${number}` : "rank", { number });
}

/**
 * Lists the rules in which a game differs from its preset. The element is hidden if none does, and
 * until the presets have arrived.
 * @param {Game} game
 */
export function renderHouseRules({ ruleset, rules }) {
  const element = h("section.house-rules", { hidden: true });
  /** @type {RuleValues} */
  const values = rules;
  /** @param {Api["Rulesets"]} rulesets */
  function fill(rulesets) {
    const changed = changedOptions(values, presetOf(rulesets, ruleset));
    const items = changed.map((option) => h("li", null, describeRule(option, values[option])));
    element.append(h("h3", null, gameText("houseRules")), h("ul", null, items));
    element.hidden = !items.length;
  }
  if (rulesets) fill(rulesets);
  else loadRulesets().then(fill, () => {}); // the game can be played without this list
  return element;
}
