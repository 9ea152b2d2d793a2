// Filters that take effect at once, and live in the page's address.

import { choiceField } from "../../components/fields.js";
import { t } from "../../locales/standings.js";

export const RULESETS = /** @type {const} */ (["dobon", "den"]);

/**
 * Returns the value if it is allowed, and otherwise the first that is. An address can hold anything.
 * @template {string} T
 * @param {readonly T[]} allowed @param {unknown} value
 */
export function oneOf(allowed, value) {
  return allowed.find((each) => each === value) ?? allowed[0];
}

/** @param {Game["ruleset"]} selected */
export function rulesetFilter(selected) {
  return choiceField(
    t("game"),
    "ruleset",
    RULESETS.map((value) => [value, t(`ruleset.${value}`)]),
    selected,
  );
}
