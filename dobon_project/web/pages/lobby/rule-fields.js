// The house rules in the form for a new table: a field for each option that the server lists.

import { button } from "../../components/buttons.js";
import { RANKS } from "../../components/game/card.js";
import { choiceField, selectField, switchField } from "../../components/fields.js";
import { changedOptions, describeRule, presetOf } from "../../components/game/house-rules.js";
import { h, updateChildren } from "../../lib/dom.js";
import { optionText, t } from "../../locales/game-setup.js";
import { setHelp } from "./game-fields.js";

/** @typedef {import("../../components/game/house-rules.js").RuleValues} RuleValues */

const MAX_SIDE_BY_SIDE = 5;

/** A field is named as the API names it in an error. @param {string} option */
const fieldName = (option) => `house_rules.${option}`;

export class RuleFields {
  #rulesets;
  /** @type {RuleValues} */
  #preset;
  #count = h("span.badge");
  #resetButton = button(t("resetRules"), () => this.#reset(), "small");

  /**
   * @param {Api["Rulesets"]} rulesets @param {string} ruleset
   * @param {RuleValues} [rules] The values to start from, if they are not the preset's.
   */
  constructor(rulesets, ruleset, rules) {
    this.#rulesets = rulesets;
    this.#preset = presetOf(rulesets, ruleset);
    this.element = h(
      "details.rule-fields",
      null,
      h("summary", null, t("houseRules"), " ", this.#count),
      h("div.form", null, rulesets.options.map(optionField), this.#resetButton),
    );
    this.#write(rules ?? this.#preset);
  }

  /** Every option's value. @returns {RuleValues} */
  values() {
    const entries = this.#rulesets.options.map(({ name, multiple }) => {
      const values = [...this.#controls(name)]
        .filter((control) => control instanceof HTMLSelectElement || control.checked)
        .map((control) => JSON.parse(control.value));
      return [name, multiple ? values : values.length ? values[0] : false]; // a switch that is off
    });
    return Object.fromEntries(entries);
  }

  /** The rules that differ from the preset. @returns {RuleValues} */
  changes() {
    const rules = this.values();
    return Object.fromEntries(
      changedOptions(rules, this.#preset).map((name) => [name, rules[name]]),
    );
  }

  /** Moves to another preset, and keeps what the player has changed. @param {string} ruleset */
  setRuleset(ruleset) {
    const changes = this.changes();
    this.#preset = presetOf(this.#rulesets, ruleset);
    this.#write({ ...this.#preset, ...changes });
  }

  /** Puts each chosen value into words. */
  explain() {
    const changes = this.changes();
    for (const [option, value] of Object.entries(this.values())) {
      setHelp(this.element, fieldName(option), describeRule(option, value));
      this.#controls(option)[0]
        .closest(".field")
        ?.classList.toggle("changed", option in changes);
    }
    const count = Object.keys(changes).length;
    updateChildren(this.#count, count ? t("changedRules", { count }) : t("standardRules"));
    this.#count.classList.toggle("gold", count > 0);
  }

  #reset() {
    this.#write(this.#preset);
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} option @returns {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
  #controls(option) {
    return this.element.querySelectorAll(`[name="${fieldName(option)}"]`);
  }

  /** @param {RuleValues} rules */
  #write(rules) {
    for (const [option, value] of Object.entries(rules)) {
      const chosen = [value].flat().map((each) => JSON.stringify(each));
      for (const control of this.#controls(option)) {
        if (control instanceof HTMLSelectElement) control.value = chosen[0];
        else control.checked = chosen.includes(control.value);
      }
    }
  }
}

/** Each control's value is the option's value as JSON. @param {Api["Option"]} option */
function optionField({ name, values, multiple }) {
  const label = optionText(name);
  if (values.includes(true)) return switchField(label, fieldName(name), { value: "true" });
  /** @type {import("../../components/fields.js").Choices} */
  const choices = values.map((value) => [JSON.stringify(value), valueLabel(name, value)]);
  if (multiple) return choiceField(label, fieldName(name), choices, []);
  const field = values.length > MAX_SIDE_BY_SIDE ? selectField : choiceField;
  return field(label, fieldName(name), choices, "");
}

/** @param {string} option @param {Api["Option"]["values"][number]} value */
function valueLabel(option, value) {
  if (value === null) return t("none");
  if (typeof value !== "number") return optionText(`${option}.${value}`);
  return /_ranks?$/.test(option) ? RANKS[value - 1] : String(value);
}
