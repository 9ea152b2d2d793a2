import { get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** Where this game differs from its preset. It fills itself in, and stays hidden if nowhere. @param {Game} game */
export function houseRules({ ruleset, rules }) {
  const element = h("details.house-rules", { hidden: true, open: true });
  const show = (/** @type {Api["Rulesets"]} */ { results, options }) => {
    /** @type {Record<string, any>[]} */
    const [own, preset] = [rules, results.find(({ name }) => name === ruleset)?.rules ?? {}];
    const changed = options.filter(({ name }) => String(own[name]) !== String(preset[name]));
    const lines = changed.map(({ name, description }) =>
      h("li", null, `${description} → `, h("b", null, t(`choice.${String(own[name]) || null}`))),
    );
    fill(
      element,
      h("summary", { "data-key": "house-rules" }, t("houseRules")),
      h("ul.prose", null, lines),
    );
    element.hidden = !lines.length;
  };
  get("/rulesets").then(show, () => {}); // the game can be played without it
  return element;
}
