// The rules page. `#/rules?game=den` opens the rules of Den.

import { linkButton } from "../../components/buttons.js";
import { choiceField } from "../../components/fields.js";
import { icon } from "../../components/icons.js";
import { pageHeading } from "../../components/layout.js";
import { renderRules } from "./text.js";
import { h, setChildren } from "../../lib/dom.js";
import { setQuery } from "../../lib/navigation.js";
import { t } from "../../locales/rules.js";

/** @type {Game["ruleset"][]} */
const RULESETS = ["dobon", "den"];

/** @param {string | null | undefined} name */
const toRuleset = (name) => RULESETS.find((ruleset) => ruleset === name) ?? "dobon";

/** @param {HTMLElement} root @param {PageRoute} route */
export function show(root, { query }) {
  const initial = toRuleset(query.get("game"));
  const text = h("div.panel", null, renderRules(initial));
  const choice = choiceField(
    h("span.visually-hidden", null, t("chooseGame")),
    "ruleset",
    RULESETS.map((ruleset) => [ruleset, t(`ruleset.${ruleset}`)]),
    initial,
  );
  choice.addEventListener("change", ({ target }) => {
    const game = toRuleset(/** @type {HTMLInputElement} */ (target).value);
    setQuery({ game });
    setChildren(text, renderRules(game));
  });
  const tutorial = linkButton([icon("bulb"), t("startTutorial")], "#/tutorial", "gold");
  setChildren(
    root,
    pageHeading(t("title"), t("subtitle")),
    h("div.rules-controls", null, choice, tutorial),
    text,
  );
}
