// The form that creates a table. Its house rules come from the server.

import { checkbox, form, select } from "../components/controls.js";
import {
  enumSelect,
  numberSelect,
  paceField,
  playersField,
  rulesetField,
} from "../components/fields.js";
import { startGame } from "../components/start-game.js";
import { get } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {Api["Rulesets"]} */
  const { results: presets, options } = await get("/rulesets");
  const ruleFields = h("div.fields");
  const showPreset = (/** @type {string} */ name) => {
    /** @type {Record<string, any>} */
    const rules = presets.find((preset) => preset.name === name)?.rules ?? {};
    setChildren(
      ruleFields,
      options.map((option) => ruleField(option, rules[option.name])),
    );
  };

  /** @param {Record<string, any>} values @param {FormData} formData */
  function create({ ruleset, pace, visibility, players, bots, level, rounds }, formData) {
    const houseRules = options.map(({ name, multiple }) => {
      const values = formData.getAll(`rule.${name}`).map((value) => JSON.parse(String(value)));
      return [name, multiple ? values : values[0]];
    });
    const numbers = {
      players: +players,
      rounds: +rounds,
      bots: Array(Math.min(+bots, players - 1)).fill(level),
    };
    return startGame({
      ruleset,
      pace,
      visibility,
      ...numbers,
      house_rules: Object.fromEntries(houseRules),
    });
  }

  showPreset("dobon");
  const basicFields = h(
    "div.fields",
    null,
    rulesetField({ onchange: (/** @type {any} */ event) => showPreset(event.target.value) }),
    paceField(),
    playersField(),
    numberSelect(t("bots"), "bots", [0, 1, 2, 3, 4, 5, 6, 7], 0),
    enumSelect(t("level"), "level", ["normal", "easy", "hard"]),
    numberSelect(t("rounds"), "rounds", [1, 2, 4, 8, 12], 4),
    enumSelect(t("visibility"), "visibility", ["unlisted", "public", "private"]),
  );
  const details = h("details", null, h("summary", null, t("houseRules")), ruleFields);
  setChildren(
    root,
    h("h1", null, t("newTable")),
    h("div.panel", null, form(t("create"), create, basicFields, details)),
  );
}

/** @param {Api["Option"]} option @param {any} presetValue */
function ruleField({ name, description, values, multiple }, presetValue) {
  if (multiple) {
    const checkboxes = values.map((value) =>
      checkbox(`${value}`, `rule.${name}`, { value, checked: presetValue.includes(value) }),
    );
    return h("fieldset", null, h("legend", null, description), checkboxes);
  }
  /** @type {[string, string][]} */
  const choices = values.map((value) => [JSON.stringify(value), t(`ruleValue.${value}`)]);
  return select(description, `rule.${name}`, choices, JSON.stringify(presetValue));
}
