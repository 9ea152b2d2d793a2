import { get } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/**
 * Lists the rules in which this game differs from its preset. The element is filled in when the
 * presets arrive, and stays hidden if no rule differs.
 * @param {Game} game
 */
export function renderHouseRules({ ruleset, rules }) {
  const element = h("details.house-rules", { hidden: true, open: true });
  const populate = (/** @type {Api["Rulesets"]} */ { results, options }) => {
    /** @type {Record<string, any>[]} */
    const [actual, preset] = [rules, results.find(({ name }) => name === ruleset)?.rules ?? {}];
    const changed = options.filter(({ name }) => String(actual[name]) !== String(preset[name]));
    const items = changed.map(({ name, description }) =>
      h(
        "li",
        null,
        `${description} → `,
        h("b", null, t(`ruleValue.${String(actual[name]) || null}`)),
      ),
    );
    setChildren(
      element,
      h("summary", { "data-key": "house-rules" }, t("houseRules")),
      h("ul.prose", null, items),
    );
    element.hidden = !items.length;
  };
  get("/rulesets").then(populate, () => {}); // the game is playable without this list
  return element;
}
