// House rules in words.

import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { getLanguage } from "../../lib/i18n.js";
import { t as gameText } from "../../locales/game.js";
import { t } from "../../locales/house-rules.js";

/** @typedef {boolean | number | string | null | number[]} RuleValue */
/** @typedef {Record<string, RuleValue>} RuleValues */

/** @type {Promise<Api["Rulesets"]> | undefined} */
let rulesets;

/** The presets and the options. They change only with a release, so they are fetched once. */
export function loadRulesets() {
  return (rulesets ??= api.get("/rulesets").catch((error) => {
    rulesets = undefined;
    throw error;
  }));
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
 * A sentence for each rule in which a game differs from its preset. There are none if the presets
 * cannot be fetched, as the game can be played without them.
 * @param {{ruleset: string, rules: RuleValues}} game
 */
export async function describeHouseRules({ ruleset, rules }) {
  const preset = await loadRulesets().then(
    (rulesets) => presetOf(rulesets, ruleset),
    () => ({}),
  );
  return changedOptions(rules, preset).map((option) => describeRule(option, rules[option]));
}

/** The element is hidden while it has no rule to list. @param {Game} game @param {string} [note] */
export function renderHouseRules(game, note) {
  const element = h("section.house-rules", { hidden: true });
  describeHouseRules(game).then((sentences) => {
    const items = sentences.map((sentence) => h("li", null, sentence));
    setChildren(
      element,
      h("h3", null, gameText("houseRules")),
      h("ul", null, items),
      note && h("p.help", null, note),
    );
    element.hidden = !items.length;
  });
  return element;
}
